# shellcheck shell=bash disable=SC2154 # the script that reads this sets $root
# What the portable packages of Linux and of Windows both carry. Each folder is given from the package's $root.

sources=()

# credit PACKAGE… adds the licences of those installed Debian packages, and notes their sources.
credit() {
    local package
    for package; do
        install -D -m 644 "/usr/share/doc/$package/copyright" "$root/licences/$package.txt"
        sources+=("$(dpkg-query --show --showformat '${source:Package} ${source:Version}\n' "$package" | head -n 1)")
    done
}

# carry FOLDER FILE… copies files of the system, and credits the packages that they are from.
carry() {
    local file real
    for file in "${@:2}"; do
        real=$(realpath "$file")
        install -D -m 644 "$real" "$root/$1/$(basename "$file")"
        credit "$( (dpkg-query --search "$real" || dpkg-query --search "${real#/usr}") 2>/dev/null | cut -d: -f1)"
    done
}

# carry_texts FOLDER, which is qt.conf's Data.
carry_texts() {
    carry "$1/fonts" /usr/share/fonts/opentype/{inter/Inter-{Regular,SemiBold,Bold},mplus/Mplus1-{Regular,Bold}}.otf
    carry "$1/translations" /usr/share/qt6/translations/qtbase_{de,ja}.qm
}

# finish_notices README, once everything else is credited.
finish_notices() {
    credit libboost-dev libcgal-dev libcli11-dev libfmt-dev libspdlog-dev nlohmann-json3-dev
    cp -rL /usr/share/common-licenses "$root/licences/"
    cp LICENSE "$root/LICENSE.txt"
    git ls-files -z | tar --create --gzip --owner 0 --group 0 --transform 's|^|orime/|S' --null --files-from - \
        --file "$root/source.tar.gz"
    {
        cat "$1" packaging/portable/source.txt
        printf '    %s\n' "${sources[@]}" | sort -u
    } >"$root/README.txt"
}
