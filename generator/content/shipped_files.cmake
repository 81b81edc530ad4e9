# Writes OUTPUT, the source behind shipped_files.h, from the FILES under ROOT.
set(arrays "")
set(entries "")
set(number 0)
foreach(file IN LISTS FILES)
    math(EXPR number "${number} + 1")
    file(RELATIVE_PATH path ${ROOT} ${file})
    file(READ ${file} hex HEX)
    # Characters one by one, since compilers limit the length of a string literal.
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
    string(APPEND arrays "    static const char file${number}[] = {${bytes}};\n")
    string(APPEND entries "        {\"${path}\", {file${number}, sizeof file${number}}},\n")
endforeach()

file(WRITE ${OUTPUT} "#include \"generator/content/shipped_files.h\"

const std::map<std::string_view, std::string_view>& orime::shippedFiles() {
${arrays}    static const std::map<std::string_view, std::string_view> files{
${entries}    };
    return files;
}
")
