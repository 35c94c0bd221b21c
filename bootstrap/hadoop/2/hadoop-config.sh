# shellcheck shell=bash disable=SC1090,SC1091,SC2034,SC2154
# Stands in for Hadoop 2's libexec/hadoop-config.sh, which every script sources with its own arguments.

libexec=$(cd -P -- "$(dirname -- "${BASH_SOURCE[0]}")" && pwd)
# A package says here where it has put the parts.
[[ ! -f $libexec/hadoop-layout.sh ]] || . "$libexec/hadoop-layout.sh"
export HADOOP_PREFIX=${HADOOP_PREFIX:-${libexec%/*}}
for part in HADOOP_{COMMON,HDFS,YARN,MAPRED}_HOME; do
  [[ -n ${!part} ]] || export "$part=$HADOOP_PREFIX"
done

if [[ $1 == --config ]]; then
  [[ -d $2 ]] || { echo "Error: Cannot find configuration directory: $2" >&2; exit 1; }
  HADOOP_CONF_DIR=$2
  shift 2
fi
if [[ $1 == --loglevel ]]; then
  HADOOP_LOGLEVEL=$2
  shift 2
fi
export HADOOP_CONF_DIR=${HADOOP_CONF_DIR:-$HADOOP_PREFIX/etc/hadoop}

read_env() {
  [[ ! -f $HADOOP_CONF_DIR/$env_file ]] || . "$HADOOP_CONF_DIR/$env_file"
}
env_file=hadoop-env.sh read_env "$@"
[[ -n $JAVA_HOME ]] || { echo "Error: JAVA_HOME is not set and could not be found." >&2; exit 1; }

CLASSPATH=$HADOOP_CONF_DIR:$HADOOP_HDFS_HOME/${HDFS_DIR:=share/hadoop/hdfs}
for part in "$HADOOP_COMMON_HOME/${HADOOP_COMMON_DIR:-share/hadoop/common}" "$HADOOP_HDFS_HOME/$HDFS_DIR" \
  "$HADOOP_YARN_HOME/${YARN_DIR:-share/hadoop/yarn}" "$HADOOP_MAPRED_HOME/${MAPRED_DIR:-share/hadoop/mapreduce}"; do
  CLASSPATH+=":$part/lib/*:$part/*"
done
CLASSPATH+=${HADOOP_CLASSPATH:+:$HADOOP_CLASSPATH}
