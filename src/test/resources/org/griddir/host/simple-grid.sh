# shellcheck shell=bash
# Runs on a fresh machine. Boots ldif-examples/simple.ldif on hosts that each have a network, a name and disks of their own.
dpkg --install /opt/griddir_*.deb >&2
for user in hdfs mapred ada; do useradd --system --create-home --home-dir /tmp/$user $user; done
printf '%s\n' "127.0.0.1 localhost" "10.0.0.1 ldap" "10.0.0.10 masternode" "10.0.0.11 node1" "10.0.0.12 node2" >/etc/hosts
ip link add switch type bridge
ip address add 10.0.0.1/24 dev switch
ip link set switch up
hostname ldap

# Only disks and the scheduler differ from the example, since Maven Central has no jar of the capacity scheduler.
sed -E -e 's,(-dir: )/(nn|hdfs|mr),\1/srv/\2,' -e '/du-reserved|taskScheduler/d' \
  -e "/^hadoopVersion/a hadoopEnv: HADOOP_OPTS=$SMALL_JVM\nmapred.child.java.opts: $SMALL_JVM\nio.sort.mb: 10" \
  /usr/lib/griddir/ldif-examples/simple.ldif >/opt/red.ldif
read -r url < <(griddir serve --listen 10.0.0.1:389 /opt/red.ldif)
printf '%s\n' "url = $url" "allow-unverified-server = true" "hadoop-home = /opt/hadoop" "timeout = 120" >>/etc/griddir/griddir.conf
mkdir -p /etc/hadoop /var/lib/griddir

declare -A first_process
on() {
  nsenter --target "${first_process[$1]}" --net --uts --mount "${@:2}"
}

add_host() {
  local folder
  read -r "first_process[$1]" < <(unshare --net --uts --mount sh -c 'echo $$; exec sleep infinity')
  ip link add "to-$1" master switch up type veth peer name eth0 netns "${first_process[$1]}"
  on "$1" sh -c "hostname $1; ip link set lo up; ip address add $2/24 dev eth0; ip link set eth0 up"
  for folder in /etc/hadoop /var/lib/griddir /srv; do on "$1" mount -t tmpfs -o mode=755 tmpfs $folder; done
  on "$1" mount -t tmpfs tmpfs /var/tmp
}

add_host masternode 10.0.0.10
add_host node1 10.0.0.11
add_host node2 10.0.0.12

umask 077
on node1 /etc/init.d/griddir start
on masternode /etc/init.d/griddir start 2>&1 || echo "unformatted: exit $?"
on masternode griddir format
on masternode /etc/init.d/griddir start
on node2 /etc/init.d/griddir start
on masternode /etc/init.d/griddir status
on node1 /etc/init.d/griddir status
on node2 stat -c '%n %U %a' /srv/hdfs1 /srv/mr1
on node2 griddir doctor

on node2 runuser -u ada -- env HADOOP_CONF_DIR=/etc/hadoop/conf PATH="/opt/hadoop/bin:$PATH" bash -ec '
  umask 022
  echo to be or not to be | hadoop fs -put - red:/tmp/in
  hadoop job -grid red -jar /opt/hadoop/hadoop-examples-*.jar wordcount /tmp/in /tmp/out
  hadoop fs -cat red:/tmp/out/part-r-00000'

on node1 /etc/init.d/griddir stop
on node1 /etc/init.d/griddir status || echo "stopped: exit $?"
