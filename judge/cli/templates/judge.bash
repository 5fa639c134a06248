# shellcheck shell=bash
# Completion of judge for bash.

# Sets `options`, from each option's name to what follows it, and `operands`, of which the last may
# be followed by "...".
_judge_describe() {
  case $1 in
    # @BASH_COMMANDS@
    *) return 1 ;;
  esac
}

# Offers the lines of its input that start with the word. A problem's id is the name of anyone's
# folder, so it is quoted here: `compgen -W` would expand it, and `-o filenames` leaves $( as it is.
_judge_offer() {
  local line
  while IFS= read -r line; do
    printf -v line %q "$line"
    if [[ $line == "$word"* ]]; then COMPREPLY+=("$line"); fi
  done
}

_judge_offer_value() {
  case $1 in
    file) compopt -o default ;;
    folder) compopt -o dirnames ;;
    problem)
      compopt -o dirnames
      _judge_offer < <(command judge internal-names problems "$root" 2>/dev/null)
      ;;
    language) _judge_offer < <(command judge internal-names languages 2>/dev/null) ;;
    choice\ *) _judge_offer < <(tr ' ' '\n' <<<"${1#choice }") ;;
  esac
}

_judge() {
  local word=$2 commands=(@COMMAND_NAMES@) operands=()
  local -A options=()
  COMPREPLY=()
  if ((COMP_CWORD == 1)); then
    _judge_offer < <(printf '%s\n' "${commands[@]}" help --help --version)
    return
  elif [[ $COMP_CWORD == 2 && ${COMP_WORDS[1]} == help ]]; then
    _judge_offer < <(printf '%s\n' "${commands[@]}")
    return
  fi
  _judge_describe "${COMP_WORDS[1]}" || return 0

  # bash splits --option=value into three words.
  local earlier open_option='' root='' position=0 options_ended=''
  for earlier in "${COMP_WORDS[@]:2:COMP_CWORD-2}"; do
    if [[ $earlier == = ]]; then
      continue
    elif [[ $open_option ]]; then
      if [[ $open_option == --root ]]; then root=${earlier/#\~\//$HOME/}; fi
      open_option=''
    elif [[ $options_ended || $earlier != -* ]]; then
      [[ ${operands[position + 1]-} == ... ]] || ((++position))
    elif [[ $earlier == -- ]]; then
      options_ended=yes
    elif [[ ${options[$earlier]-flag} != flag ]]; then
      open_option=$earlier
    fi
  done

  if [[ $open_option ]]; then
    _judge_offer_value "${options[$open_option]}"
  elif [[ ! $options_ended && ($word == -* || ! ${operands[position]-}) ]]; then
    _judge_offer < <(printf '%s\n' "${!options[@]}")
  else
    _judge_offer_value "${operands[position]-}"
  fi
}

complete -F _judge judge
