#compdef judge
# Completion of judge for zsh.

_judge_problems() {
  local root=${(Q)opt_args[--root]} expl
  local -a ids=(${(f)"$(command judge internal-names problems "${root/#\~\//$HOME/}" 2>/dev/null)"})
  _wanted problems expl problem compadd -a ids || _files -/
}

_judge_languages() {
  local expl
  local -a ids=(${(f)"$(command judge internal-names languages 2>/dev/null)"})
  _wanted languages expl language compadd -a ids
}

_judge() {
  local -a commands=(
    # @ZSH_SUMMARIES@
  )
  if ((CURRENT == 2)); then
    commands+=('help:Describe a command')
    [[ $PREFIX == -* ]] && commands=('--help:List the commands' '--version:Print the version')
    _describe command commands
    return
  fi

  shift words
  ((CURRENT--))
  case $words[1] in
    # @ZSH_COMMANDS@
    help) ((CURRENT == 2)) && _describe command commands ;;
  esac
}

_judge "$@"
