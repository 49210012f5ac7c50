#include "student/toolchain.h"

#include <strings.h>

#include "student/rewrite.h"

#define NATIVE "-O2 -w -DONLINE_JUDGE -o main"
#define JAVAC                                                                                      \
    "javac -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -J-XX:-UsePerfData "                       \
    "-J-Dfile.encoding=UTF-8 "                                                                     \
    "-encoding UTF-8 -nowarn -proc:none -cp . Main.java"
/* The heap starts small and is capped, so that garbage is collected and not counted as memory. */
#define JAVA                                                                                       \
    "java -Xss512m -Xms32m -Xmx1024m -XX:+UseSerialGC -XX:-UsePerfData -Dfile.encoding=UTF-8 "     \
    "-DONLINE_JUDGE=true -cp . Main"
#define NODE "node --stack-size=65536"

/* C++17 gave the standard library names, such as size and data, that older programs use. */
static const Toolchain toolchains[] = {
    {
        .name = "C",
        .extensions = ".c",
        .package = "gcc",
        .copy = "main.c",
        .colouring = CODE_C,
        .plain = {"cc " NATIVE " main.c -lm", {"-std=gnu11", "-std=gnu89"}, "./main"},
        /* The hooks are C++, which most C compiles as. */
        .traced = {"c++ " NATIVE " -fpermissive -include hooks.hpp -x c++ main.c",
                   {"-std=gnu++11"},
                   "./main"},
        .hook = hook_cpp,
        .time = {1, 0},
        .memory = {1, 0},
        .fails_silently = true,
    },
    {
        .name = "C++",
        .extensions = ".cc .cpp",
        .package = "g++",
        .copy = "main.cpp",
        .colouring = CODE_CPP,
        .plain = {"c++ " NATIVE " main.cpp",
                  {"-std=gnu++17", "-std=gnu++11", "-std=gnu++20", "-std=gnu++98"},
                  "./main"},
        .traced = {"c++ " NATIVE " -include hooks.hpp main.cpp",
                   {"-std=gnu++17", "-std=gnu++11", "-std=gnu++20"},
                   "./main"},
        .hook = hook_cpp,
        .time = {1, 0},
        .memory = {1, 0},
        .fails_silently = true,
    },
    {
        .name = "Java",
        .extensions = ".java",
        .package = "default-jdk",
        .copy = "Main.java",
        .colouring = CODE_JAVA,
        .plain = {JAVAC, {""}, JAVA},
        .traced = {JAVAC, {"Floodstep.java"}, JAVA},
        .adapt = adapt_java,
        .hook = hook_java,
        .time = {2, 1},
        .memory = {2, 16},
    },
    {
        .name = "Python",
        .extensions = ".py",
        .package = "python3",
        .copy = "main.py",
        .colouring = CODE_PYTHON,
        .syntax = SYNTAX_PYTHON,
        .plain = {"python3 judge.py --compile", {""}, "python3 -X utf8 main.py"},
        .traced = {"python3 judge.py --compile", {""}, "python3 -X utf8 judge.py"},
        .solution = "python3 -X utf8 judge.py --solution",
        .time = {3, 2},
        .memory = {2, 32},
        .names_interpreter = true,
    },
    {
        .name = "JavaScript",
        .extensions = ".js",
        .package = "nodejs",
        .copy = "main.cjs",
        .colouring = CODE_JAVASCRIPT,
        .syntax = SYNTAX_JAVASCRIPT,
        .plain = {"node --check main.cjs", {""}, NODE " main.cjs"},
        .traced = {"node --check main.cjs", {""}, NODE " --require ./hooks.cjs main.cjs"},
        .hook = hook_javascript,
        .time = {3, 2},
        .memory = {2, 32},
    },
};

const Toolchain *toolchain_of(const char *path)
{
    const char *extension = strrchr(path, '.');

    for (int i = 0; extension && i < COUNT(toolchains); i++)
        for (const char *known = toolchains[i].extensions; *known; known += *known == ' ') {
            const size_t length = strcspn(known, " ");
            if (length == strlen(extension) && strncasecmp(known, extension, length) == 0)
                return &toolchains[i];
            known += length;
        }
    return NULL;
}
