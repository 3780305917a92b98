#!/bin/sh
# Gathers what inquest needs from one Kubernetes node. It only reads, uses no network, and masks credentials.
#
#   sudo sh node.sh [--node NAME] [-o FILE | --stdout] [--timeout SECONDS] [--kubelet-dir DIR] [--audit-log FILE]
#
# NAME is the node's name in `kubectl get nodes`, when that is not its host name.

# Output is read by a program, so it is in one language and one time zone.
export LC_ALL=C TZ=UTC SYSTEMD_PAGER='' SYSTEMD_COLORS=0
umask 077

KUBELET_UNITS='kubelet k3s k3s-agent rke2-server rke2-agent snap.microk8s.daemon-kubelite'
RUNTIME_UNITS='containerd crio docker cri-docker snap.microk8s.daemon-containerd'
RANCHER=/var/lib/rancher
MICROK8S=/var/snap/microk8s
LINES=10000

fail() { echo "node.sh: $*" >&2; exit 2; }
has() { command -v "$1" >/dev/null 2>&1; }

# In order: private keys, audited command lines, URL passwords, headers, tokens, Go's dump of a variable,
# and values after a credential's name. secret="namespace/name" only names a Secret, so it is set aside and kept.
mask() {
  name='([Pp][Aa][Ss][Ss]([Ww][A-Za-z]*|phrase)?|[Pp][Ww][Dd]|[Ss][Ee][Cc][Rr][Ee][Tt]|[Tt][Oo][Kk][Ee][Nn]|[Cc]redentials?|CREDENTIALS?|[_-][Kk][Ee][Yy]|([Aa]pi|[Aa]ccess|[Aa]ccount|[Ss]ecret|[Pp]rivate)[Kk]ey|[_"][Aa][Uu][Tt][Hh])'
  quote="\\\\*[\"']"
  sed -E \
    -e '/-----BEGIN [A-Z ]*PRIVATE/,/-----END /{/-----(BEGIN|END) /!s/.+/[REDACTED]/;}' \
    -e 's/(-----BEGIN [A-Z ]*PRIVATE[A-Z ]*-----).+/\1[REDACTED]/' \
    -e 's/(proctitle|cmd)=.*/\1=[REDACTED]/; s/(argc=[0-9]+) .*/\1 [REDACTED]/' \
    -e 's#(://[^/:@ ]*:)([^0-9 ]|[0-9]+[^0-9/ ])[^ "]*@([^s]|s[^h]|sh[^a])#\1[REDACTED]@\3#g; s#(://[^/:@ ]*:)[0-9]+@#\1[REDACTED]@#g' \
    -e 's#([Bb]earer|Basic) [A-Za-z0-9._~+/=-]{12,}#\1 [REDACTED]#g; s#eyJ[A-Za-z0-9_-]{8,}\.[A-Za-z0-9._-]+#[REDACTED]#g' \
    -e 's#(AKIA|ASIA|AIza|gh[pousr]_|github_pat_|glpat-|xox[bp]-|K10)[A-Za-z0-9_:-]{16,}#[REDACTED]#g' \
    -e "s/([Nn]ame:($quote)?[A-Za-z0-9_.-]*${name}[A-Za-z0-9_]*($quote)?,? ?[Vv]alue:($quote)?)[^,\"]+/\\1[REDACTED]/g" \
    -e 's/([ (])secret=(\\*"[a-z0-9.-]+\/)/\1secret<name>\2/g' \
    -e "s/($name(($quote *:|($quote)? *=) *)$quote)[^\"']*[^\"'\\\\]/\\1[REDACTED]/g" \
    -e "s/($name(=| = ))[^ ,;&\"'\\\\][^ ,;&\"']*/\\1[REDACTED]/g; s/(--[a-z-]*(password|token|secret|key) )[^ -][^ ]*/\\1[REDACTED]/g" \
    -e 's/((^| )[a-z_]*[Pp]assword: )([^YN ]|[YN][^EO])[^ ]*/\1[REDACTED]/g; s/secret<name>/secret=/g'
}

# run FILE COMMAND...: appends the command's masked output to FILE, and notes how it ended.
# It never waits for a command that it had to kill, since one stuck on a dead mount may not die.
run() {
  file=$1; shift
  outcome=missing
  if has "$1"; then
    "$@" </dev/null >"$work/raw" 2>&1 &
    pid=$! ticks=$((seconds * 20))
    while [ "$ticks" -gt 0 ] && kill -0 "$pid" 2>/dev/null; do sleep 0.05; ticks=$((ticks - 1)); done
    if [ "$ticks" -eq 0 ]; then kill -9 "$pid"; outcome=timeout; elif wait "$pid"; then outcome=ok; else outcome=exit-$?; fi
    pid=
    case $file in system.txt | du.txt | selinux.txt | services.txt | certificates.txt) echo "\$ $*" >>"$out/$file" ;; esac
    case $file in
      du.txt) sort -rn "$work/raw" | head -n 40 ;;
      kubelet-pods.txt) sed 's/^directory /d /; s/^regular[a-z ]* file /f /; s/^symbolic link /l /' "$work/raw" | head -n 50000 ;;
      *.log | dmesg.txt | ausearch.txt) grep -v -e '^-- No entries --' -e '^-- Logs begin' -e '^-- Journal begins' -e '^No journal files' -e '^<no matches>' "$work/raw" | tail -n "$LINES" ;;
      *) cat "$work/raw" ;;
    esac | mask >>"$out/$file"
    rm -f "$work/raw"
    [ -s "$out/$file" ] || rm -f "$out/$file"
  fi
  printf '%s\t%s\t%s\n' "$outcome" "$file" "$*" >>"$out/commands.txt"
  [ "$outcome" = ok ]
}

# instead FILE COMMAND...: replaces the output of a command that was missing or failed.
instead() { rm -f "$out/$1"; run "$@"; }

# logs FILE UNITS LOG_FILE...: the units' journal, and the log files that some distributions keep instead.
logs() {
  target=$1 units=$2; shift 2
  for path; do if [ -f "$path" ]; then run "$target" tail -n "$LINES" "$path"; fi; done
  set --
  for unit in $units; do set -- "$@" -u "$unit"; done
  run "$target" journalctl --no-pager -o short-iso -n "$LINES" "$@"
}

gather() {
  run system.txt date -u +%Y-%m-%dT%H:%M:%SZ
  run system.txt uname -a
  run system.txt uptime
  run system.txt cat /etc/os-release
  run system.txt free -m
  run system.txt sysctl kernel.pid_max fs.file-nr fs.inotify.max_user_instances fs.inotify.max_user_watches

  run mountinfo cat /proc/1/mountinfo || instead mountinfo cat /proc/self/mountinfo
  run mount.txt mount
  # One hung mount keeps df from printing anything, so the disks that matter most are asked again by name.
  run df.txt df -Pk || [ "$outcome" != timeout ] || run df.txt df -Pk / "$kubelet"
  run df-inodes.txt df -Pi || [ "$outcome" != timeout ] || run df-inodes.txt df -Pi / "$kubelet"
  for path in / /var/log "$kubelet" /var/lib/containerd /var/lib/containers /var/lib/docker /var/lib/longhorn $RANCHER; do
    if [ -d "$path" ]; then run du.txt du -axk -d 3 "$path"; fi
  done

  run selinux.txt getenforce
  run selinux.txt sestatus
  label=
  [ ! -e /sys/fs/selinux/enforce ] || label='%Z '
  # Five levels reach the root of each volume. No file's content is read.
  if find / -maxdepth 0 -printf '' 2>/dev/null; then
    run kubelet-pods.txt find "$kubelet/pods/" -maxdepth 5 -printf "%y %m %U:%G $label%p\\n"
  else
    run kubelet-pods.txt find "$kubelet/pods/" -maxdepth 5 -exec stat -c '%F %a %u:%g %n' '{}' +
  fi

  # ausearch also exits 1 when it finds nothing, and then prints nothing.
  if [ -n "$audit_log" ]; then set -- --input "$audit_log"; else set -- --input-logs; fi
  audit_log=${audit_log:-/var/log/audit/audit.log}
  if ! run ausearch.txt ausearch "$@" -m avc,user_avc,selinux_err -ts week-ago --raw; then
    if [ "$outcome" != exit-1 ] || [ -e "$out/ausearch.txt" ]; then
      if [ -r "$audit_log" ]; then
        instead ausearch.txt grep -E 'type=(AVC|USER_AVC|SELINUX_ERR) ' "$audit_log"
      else
        instead ausearch.txt journalctl --no-pager -o short-iso -n "$LINES" _TRANSPORT=audit _AUDIT_TYPE=1400
      fi
    fi
  fi

  logs kubelet.log "$KUBELET_UNITS" /var/log/kubelet.log $RANCHER/rke2/agent/logs/kubelet.log /var/log/k3s.log
  logs runtime.log "$RUNTIME_UNITS" /var/log/containerd.log $RANCHER/*/agent/containerd/containerd.log
  for unit in $KUBELET_UNITS $RUNTIME_UNITS iscsid multipathd; do
    for path in /etc/systemd/system /run/systemd/system /usr/local/lib/systemd/system /usr/lib/systemd/system /lib/systemd/system; do
      if [ -e "$path/$unit.service" ]; then run services.txt systemctl status --no-pager --full "$unit"; break; fi
    done
  done
  run dmesg.txt dmesg -T || instead dmesg.txt dmesg
  run lsblk.txt lsblk -o NAME,MAJ:MIN,SIZE,RO,TYPE,FSTYPE,MOUNTPOINT
  run multipath.txt multipath -ll

  for path in /etc/kubernetes/pki/*.crt /etc/kubernetes/pki/etcd/*.crt "$kubelet"/pki/*.crt "$kubelet"/pki/*-current.pem \
    "$RANCHER"/*/agent/*.crt "$RANCHER"/*/server/tls/*.crt "$MICROK8S"/current/certs/*.crt; do
    if [ -f "$path" ]; then run certificates.txt openssl x509 -noout -enddate -in "$path"; fi
  done
}

main() {
  node=$(uname -n | tr '[:upper:]' '[:lower:]') output='' seconds=20 audit_log='' pid=''
  kubelet=/var/lib/kubelet
  [ ! -d $MICROK8S/common/var/lib/kubelet ] || kubelet=$MICROK8S/common/var/lib/kubelet
  while [ $# -gt 0 ]; do
    case $1 in
      --stdout) output=-; shift; continue ;;
      --node) node=$2 ;;
      -o) output=$2 ;;
      --timeout) seconds=$2 ;;
      --kubelet-dir) kubelet=$2 ;;
      --audit-log) audit_log=$2 ;;
      *) fail 'usage: sudo sh node.sh [--node NAME] [-o FILE | --stdout] [--timeout SECONDS] [--kubelet-dir DIR] [--audit-log FILE]' ;;
    esac
    [ $# -ge 2 ] || fail "$1 needs a value"
    shift 2
  done
  case $node in '' | .* | *[!a-z0-9.-]*) fail "\"$node\" is not a node's name; give one with --node" ;; esac
  case $seconds in '' | 0* | *[!0-9]*) fail '--timeout needs a number of seconds' ;; esac
  output=${output:-inquest-node-$node-$(date +%Y%m%d-%H%M%S).tar.gz}
  [ "$output" = - ] || [ ! -e "$output" ] || fail "$output already exists"
  [ "$(id -u)" = 0 ] || echo 'node.sh: not running as root, so much will be missing' >&2

  # In memory where possible: the disk may be the thing that is full.
  work=$(mktemp -d "${TMPDIR:-/dev/shm}/inquest.XXXXXX" 2>/dev/null || mktemp -d) || fail 'cannot make a temporary folder'
  trap '[ -z "$pid" ] || kill -9 "$pid"; rm -rf "$work"' EXIT
  trap 'exit 2' HUP INT TERM PIPE
  out=$work/inquest-node-$node/nodes/$node
  mkdir -p "$out" || exit 2
  gather
  tar -C "$work" -cf "$work/tar" "inquest-node-$node" || fail 'cannot pack the files'
  if [ "$output" = - ]; then gzip <"$work/tar"; return; fi
  gzip <"$work/tar" >"$output" || { rm -f "$output"; fail "cannot write $output"; }
  echo "Wrote $output. Next: inquest analyze CLUSTER_BUNDLE $output" >&2
}

main "$@"
