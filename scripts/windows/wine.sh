#!/bin/sh
# wine.sh FOLDER COMMAND...
# Runs the command with Debian's Wine for amd64 as `wine`, emulated if this is another processor.
# Wine is unpacked once, into FOLDER/wine. The mounts, network and processes are private.
set -eu
root=$(realpath -m "$1")/wine
shift

unpack() {
  unshare --map-root-user mmdebstrap --quiet --mode=chrootless --variant=extract \
    --architectures="$1" --include="$2" trixie "$3"
}
is_emulated() { [ "$(uname -m)" != x86_64 ]; }

if [ $$ != 1 ]; then
  if [ ! -e "$root/ready" ]; then
    rm -rf "$root"
    mkdir -p "$root"
    unpack amd64 wine64,wine,libc-bin "$root"
    if is_emulated; then # This Wine crashes an older QEMU.
      unpack "$(dpkg --print-architecture)" qemu-user "$root/qemu"
    fi
    # The packages' own scripts, which are not run, would see to these.
    ln -s usr/lib usr/lib64 "$root"
    ln -sf wineserver64 "$root/usr/lib/wine/wineserver"
    zlib=$root/usr/lib/x86_64-linux-gnu/wine/x86_64-windows/zlib1.dll
    cp "$root/usr/x86_64-w64-mingw32/lib/zlib1.dll" "$zlib"
    printf 'Wine builtin DLL\0' | dd of="$zlib" bs=1 seek=64 conv=notrunc status=none
    mkdir "$root/ready"
  fi
  exec unshare --map-root-user --mount --net --pid --fork --kill-child --mount-proc \
    sh "$0" "${root%/wine}" "$@"
fi

if is_emulated; then
  mount -t binfmt_misc none /proc/sys/fs/binfmt_misc
  sed "s|:/usr/[^:]*|:$root/qemu/usr/bin/qemu-x86_64|" "$root"/qemu/usr/share/*/binfmt.d/*-x86_64.conf \
    >/proc/sys/fs/binfmt_misc/register
fi
for folder in dev proc tmp; do
  mkdir -p "$root/$folder"
  mount --rbind "/$folder" "$root/$folder"
done

# A network that leads nowhere, for the phones.
PATH=$root/ready:$PATH:/usr/sbin
ip link set lo up
ip link add home type veth peer name router
ip address add 192.168.1.2/24 dev home
ip link set home up
ip link set router up

printf '#!/bin/sh\nexec unshare --root="%s" --wd="$PWD" /usr/lib/wine/wine64 "$@"\n' "$root" \
  >"$root/ready/wine"
chmod +x "$root/ready/wine"
TMPDIR=/tmp "$@"
