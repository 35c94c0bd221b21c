# shellcheck shell=bash
# Completion for griddir in bash. griddir itself knows the candidates; where it has none, file names are offered.

_griddir() {
  local typed=${COMP_LINE:0:COMP_POINT} words
  # COMP_WORDS would have a URL in pieces.
  read -ra words <<<"$typed"
  [[ $typed != *[[:space:]] ]] || words+=("")
  mapfile -t COMPREPLY < <("${words[0]/#\~/$HOME}" complete -- "${words[@]:1}" 2>/dev/null </dev/null)
  # A path goes on after its grid's name.
  [[ ${COMPREPLY[0]:-} != */ ]] || compopt -o nospace
}

complete -o default -F _griddir griddir
