# shellcheck shell=sh
# Lets testlib's programs stand in for those of the ICPC package format. `run` defines the function
# checker, interactor or validator, and then calls one of the three at the end of this file.

# Exits as the format wants for testlib's exit code $1, unless that accepts.
rule() {
  cat "$feedback/testlib.log" >>"$feedback/judgemessage.txt"
  line=$(grep -a -m 1 -E '^(ok|wrong |FAIL|points|partially correct|unexpected eof)' \
    "$feedback/testlib.log")
  case $1:$line in
    *:"partially correct"*)
      percent=${line#*\(}
      give_credit "${percent%%\)*}" 100 score_multiplier.txt e-2
      ;;
    7:points*)
      points=${line#points }
      points=${points#points_info=}
      points=${points%% *}
      case $is_percent:$points in
        *:*[!0-9.eE+-]*) ;;
        yes:*) give_credit "$points" 100 score_multiplier.txt e-2 ;;
        *) give_credit "$points" "$whole" score.txt "" ;;
      esac
      ;;
    0:*) ;;
    *:FAIL*) fail ;;
    [1248]:*)
      if grep -q -a 'Traceback (most recent call last)' "$feedback/testlib.log"; then fail; fi
      finish 43
      ;;
    *) fail ;;
  esac
}

# give_credit AMOUNT WHOLE FILE EXPONENT. Where nothing counts the credit, only all of it will do.
give_credit() {
  if [ "$counts_credit" = credit ]; then
    echo "$1$4" >"$feedback/$3"
  elif [ "$whole" = 0 ]; then
    return
  elif [ -n "$2" ]; then
    printf '%s\n' "$2" "$1" | LC_ALL=C sort -g -s -C || finish 43
  else
    case $1 in -*) finish 43 ;; *[1-9]*) ;; *) finish 43 ;; esac
  fi
}

fail() {
  cat "$feedback/testlib.log" >&2
  finish 1
}

finish() {
  rm -f "$feedback/testlib.out" "$feedback/testlib.log"
  [ "$1" = 42 ] || rm -f "$feedback/score.txt" "$feedback/score_multiplier.txt"
  exit "$1"
}

# read_flags [credit] [percent] [whole=POINTS] [--testset NAME [--group NAME]]
read_flags() {
  counts_credit='' is_percent='' whole=''
  if [ "${1-}" = credit ]; then counts_credit=credit && shift; fi
  if [ "${1-}" = percent ]; then is_percent=yes && shift; fi
  case ${1-} in whole=*) whole=${1#whole=} && shift ;; esac
  testset=${2-} group=${4-}
}

check() {
  rm -f "$feedback/score.txt" "$feedback/score_multiplier.txt"
  checker "$1" "$feedback/testlib.out" "$2" ${testset:+--testset "$testset"} \
    ${group:+--group "$group"} </dev/null >/dev/null 2>"$feedback/testlib.log"
  rule $?
}

# as_output_validator INPUT ANSWER FEEDBACK [FLAG...] < OUTPUT
as_output_validator() {
  input=$1 answer=$2 feedback=$3
  shift 3
  read_flags "$@"
  cat >"$feedback/testlib.out" || exit 1
  check "$input" "$answer"
  finish 42
}

# as_interactor PASSES CHECKERS INPUT ANSWER FEEDBACK [FLAG...]
as_interactor() {
  passes=$1 checkers=$2 input=$3 answer=$4 feedback=$5
  shift 5
  read_flags "$@"
  # A solution that has stopped reading must not end its interactor.
  trap '' PIPE
  : >"$feedback/testlib.out"
  interactor "$input" "$feedback/testlib.out" "$answer" 2>"$feedback/testlib.log"
  rule $?
  first_input=$input
  if [ "$passes" -gt 1 ]; then
    first_input=$feedback/testlib.in
    [ -f "$first_input" ] || cat "$input" >"$first_input"
    echo >>"$feedback/testlib.passes"
    if [ "$(wc -l <"$feedback/testlib.passes")" -lt "$passes" ]; then
      mv "$feedback/testlib.out" "$feedback/nextpass.in"
      finish 42
    fi
  fi
  [ "$checkers" = 0 ] || check "$first_input" "$answer"
  finish 42
}

# as_input_validator ARGUMENTS... < INPUT
as_input_validator() {
  if validator "$@"; then exit 42; fi
  exit 43
}
