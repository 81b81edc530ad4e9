#include <QCoreApplication>

#include <benchmark/benchmark.h>
#include <sys/resource.h>

int main(int argc, char** argv) {
    // Thousands of connections need more files than a shell allows by default. The server inherits this.
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);

    benchmark::Initialize(&argc, argv);
    const QCoreApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
}
