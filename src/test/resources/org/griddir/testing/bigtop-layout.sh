#!/usr/bin/env bash
# Lays the Hadoop 2 or 3 in the first folder out below the second, as Bigtop's packages do below /usr/lib.
set -eu
from=$1 to=$2

mkdir -p "$to"/hadoop{,-hdfs,-yarn,-mapreduce}/{bin,sbin}
cp -r "$from/libexec" "$to/hadoop"
while read -r home share script daemon; do
  ln -s "$from/share/hadoop/$share"/* "$to/$home"
  cp "$from/bin/$script" "$to/$home/bin"
  [[ ! -f $from/sbin/$daemon ]] || cp "$from/sbin/$daemon" "$to/$home/sbin"
done <<'EOF'
hadoop           common    hadoop hadoop-daemon.sh
hadoop-hdfs      hdfs      hdfs   none
hadoop-yarn      yarn      yarn   yarn-daemon.sh
hadoop-mapreduce mapreduce mapred mr-jobhistory-daemon.sh
EOF

cat >"$to/hadoop/libexec/hadoop-layout.sh" <<EOF
HADOOP_COMMON_DIR=./ HDFS_DIR=./ YARN_DIR=./ MAPRED_DIR=./
HADOOP_COMMON_LIB_JARS_DIR=lib HDFS_LIB_JARS_DIR=lib YARN_LIB_JARS_DIR=lib MAPRED_LIB_JARS_DIR=lib
: "\${HADOOP_COMMON_HOME:=$to/hadoop}" "\${HADOOP_HDFS_HOME:=$to/hadoop-hdfs}"
: "\${HADOOP_YARN_HOME:=$to/hadoop-yarn}" "\${HADOOP_MAPRED_HOME:=$to/hadoop-mapreduce}"
EOF
