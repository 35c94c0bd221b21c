# shellcheck shell=bash
# Gives Hadoop's own commands their grid forms: hadoop listgrids, hadoop job -grid red, hadoop fs -ls red:/.
# To install it, source this file on the last line of hadoop-env.sh. A call that names no grid passes through
# without a process being started.

# Other shells read hadoop-env.sh too.
[ -n "${BASH_VERSION:-}" ] || return 0

griddir_names_a_grid() {
  local word
  for word; do
    [[ $word != -grid && $word != -grid=* ]] || return 0
    [[ $word =~ ^([[:alnum:]_][[:alnum:]_.-]*):/([^/]|$) ]] || continue
    case ${BASH_REMATCH[1]} in
      abfs | abfss | adl | alluxio | cosn | file | ftp | gs | har | hdfs | hftp | hsftp | http | https | maprfs) ;;
      o3fs | obs | ofs | oss | s3 | s3a | s3n | sftp | swebhdfs | swift | viewfs | wasb | wasbs | webhdfs) ;;
      *) return 0 ;;
    esac
  done
  return 1
}

griddir_take_over() {
  local hook
  hook=$(readlink -f -- "${BASH_SOURCE[0]}")
  # A client conf dir sources the user's own hadoop-env.sh under that file's conf dir, and the hook may be in there.
  HADOOP_CONF_DIR=${griddir_conf_dir:-${HADOOP_CONF_DIR:-}}
  # Hadoop 1 and 2 know their own folder as HADOOP_PREFIX, and none has exported all of these yet.
  export HADOOP_HOME=${HADOOP_PREFIX:-${HADOOP_HOME:-}} HADOOP_CONF_DIR HADOOP_LOGLEVEL JAVA_HOME
  exec "${hook%/*}/griddir" "$@"
}

# Only options before the jar are ours: what follows it belongs to the program.
griddir_take_over_jar() {
  local count=0 words=("$@")
  while :; do
    case ${words[count]:-} in
      -grid | -jt | -D) count=$((count + 2)) ;;
      -grid=* | -jt=* | -D?*) count=$((count + 1)) ;;
      *) break ;;
    esac
  done
  if griddir_names_a_grid "${@:1:count}"; then
    griddir_take_over job "${@:1:count}" -jar "${@:count+1}"
  fi
}

# Whether griddir wrote the conf dir, for a grid that leaves the local disk as Hadoop's default file system.
griddir_defaults_to_local_disk() {
  local xml file=${griddir_conf_dir:-${HADOOP_CONF_DIR:-}}/core-site.xml
  local key='<name>fs\.default(FS|\.name)</name>[[:space:]]*<value>[[:space:]]*'
  [[ -r $file ]] || return 1
  IFS= read -r -d '' xml <"$file" || :
  [[ $xml == *'<!-- Written by griddir.'* ]] || return 1
  [[ ! $xml =~ $key || $xml =~ $key([Ff][Ii][Ll][Ee]:|/|(local)?[[:space:]]*\<) ]]
}

# A host's conf dir must keep that default for its daemons, so the call is made again with one that fails.
griddir_guard_local_disk() {
  local word nowhere=grid-has-no-file-system:///
  local options=(-D "fs.default.name=$nowhere")
  for word; do
    case $word in -fs | -conf | *fs.defaultFS=* | *fs.default.name=*) return 0 ;; esac
  done
  if [[ -n ${HADOOP_USER_PARAMS+set} ]]; then
    options=(-D fs.defaultFS=viewfs://no-file-system/ -D "fs.viewfs.mounttable.no-file-system.linkFallback=$nowhere")
  fi
  unset HADOOP_ENV_PROCESSED
  export HADOOP_LOGLEVEL
  exec "$0" --config "${griddir_conf_dir:-$HADOOP_CONF_DIR}" "$1" "${options[@]}" "${@:2}"
}

# The first argument is griddir's name for the command, and the rest is the call.
griddir_take_over_paths() {
  if griddir_names_a_grid "${@:3}"; then
    griddir_take_over "$1" "${@:3}"
  elif griddir_defaults_to_local_disk; then
    griddir_guard_local_disk "${@:2}"
  fi
}

griddir_hook() {
  while [[ ${1:-} == --config || ${1:-} == --loglevel || ${1:-} == --debug ]]; do
    if [[ $1 == --debug ]]; then shift; else shift 2 || return 0; fi
  done
  local word
  case ${HADOOP_SHELL_EXECNAME:-${0##*/}}:${1:-} in
    hadoop:listgrids) griddir_take_over "$@" ;;
    hadoop:jar | yarn:jar) griddir_take_over_jar "${@:2}" ;;
    hadoop:fs | hadoop:dfs | hdfs:dfs) griddir_take_over_paths fs "$@" ;;
    hadoop:distcp | mapred:distcp) griddir_take_over_paths distcp "$@" ;;
    hadoop:job | mapred:job)
      for word; do
        case $word in -grid | -grid=* | -jar) griddir_take_over "$@" ;; esac
      done
      ;;
  esac
}

# griddir turns the hook off in the Hadoop commands that it runs.
if [[ ${GRIDDIR_HOOK:-} != off ]]; then
  # Hadoop 3 keeps the command's arguments in an array; before that, they are the arguments of this file.
  if [[ -n ${HADOOP_USER_PARAMS+set} ]]; then griddir_hook "${HADOOP_USER_PARAMS[@]}"; else griddir_hook "$@"; fi
  if [[ ${HADOOP_SHELL_EXECNAME:-} == hadoop && -z ${griddir_in_usage:-} ]]; then
    griddir_in_usage=yes
    hadoop_add_subcommand listgrids client "list the grids in the directory"
  fi
fi
unset -f griddir_names_a_grid griddir_take_over griddir_take_over_jar griddir_take_over_paths griddir_hook
unset -f griddir_defaults_to_local_disk griddir_guard_local_disk
