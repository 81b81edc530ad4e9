// A game with no window whose disk fails at a chosen step. A step is a call of the C library that changes a
// file. This program's own definitions of those come before the library's, for Qt and SQLite too.
//   profile_restorer FOLDER kill|fail|break STEP [merge|replace BACKUP]
// At that step it is killed, or the call fails, or that call and every later one fail. It opens the profile,
// restores the backup if there is one, and prints "done" or "refused" and the number of its steps.

#include <atomic>
#include <cerrno>
#include <csignal>
#include <iostream>

#include <QCoreApplication>

#include <dlfcn.h>
#include <sys/stat.h>

#include "geometry/input_error.h"
#include "tests/profile/support/playing.h"

namespace orime::test {
namespace {

enum class Harm : std::uint8_t { None, Kill, Fail, Break };

struct Disk {
    std::atomic<Harm> harm = Harm::None;
    std::atomic<int> harmedStep = 0;
    std::atomic<int> steps = 0;
    std::atomic<int> pagedFile = -1;
};

Disk& disk() {
    static Disk only;
    return only;
}

bool refusesStep() {
    disk().pagedFile = -1;
    const int step = disk().steps++;
    const Harm harm = disk().harm;
    if (harm == Harm::Kill && step == disk().harmedStep) {
        std::raise(SIGKILL);
    }
    errno = EIO;
    return (harm == Harm::Fail && step == disk().harmedStep) ||
           (harm == Harm::Break && step >= disk().harmedStep);
}

bool isOnDisk(int descriptor) {
    struct stat status{};
    return fstat(descriptor, &status) == 0 && S_ISREG(status.st_mode);
}

/// SQLite writes page by page. Its first and second write to a file stand for the whole run.
bool refusesPage(int descriptor) {
    static std::atomic<int> pages = 0;
    pages = disk().pagedFile == descriptor ? pages + 1 : 1;
    const bool refused = pages <= 2 && refusesStep();
    disk().pagedFile = descriptor;
    return refused;
}

template <typename Answer, typename... Arguments>
Answer unless(bool refused, const char* name, Arguments... arguments) {
    return refused ? -1 : reinterpret_cast<Answer (*)(Arguments...)>(dlsym(RTLD_NEXT, name))(arguments...);
}

void run(const QStringList& arguments) {
    disk().harmedStep = arguments[3].toInt();
    disk().steps = 0;
    disk().harm = static_cast<Harm>(QStringList{"", "kill", "fail", "break"}.indexOf(arguments[2]));
    const SetClock clock;
    Profile profile(arguments[1], clock);
    try {
        if (arguments.size() > 5) {
            restoreFrom(profile, arguments[5],
                        arguments[4] == "merge" ? Restoring::Merge : Restoring::Replace);
        }
        std::cout << "done " << disk().steps << std::endl;
    } catch (const InputError&) {
        std::cout << "refused " << disk().steps << std::endl;
    }
}

} // namespace

#pragma GCC visibility push(default)
ssize_t stepWrite(int file, const void* bytes, size_t size) asm("write");
ssize_t stepWritePage(int file, const void* bytes, size_t size, off64_t at) asm("pwrite64");
int stepSync(int file) asm("fsync");
int stepSyncData(int file) asm("fdatasync");
int stepRename(const char* from, const char* to) asm("rename");
int stepLink(int fromFolder, const char* from, int toFolder, const char* to, int flags) asm("linkat");
int stepUnlink(const char* path) asm("unlink");
int stepMakeFolder(const char* path, mode_t mode) asm("mkdir");
#pragma GCC visibility pop

ssize_t stepWrite(int file, const void* bytes, size_t size) {
    return unless<ssize_t>(isOnDisk(file) && refusesStep(), "write", file, bytes, size);
}

ssize_t stepWritePage(int file, const void* bytes, size_t size, off64_t at) {
    return unless<ssize_t>(refusesPage(file), "pwrite64", file, bytes, size, at);
}

// What a process wrote outlives its kill, so these two need not wait for the disk.
int stepSync(int /*file*/) {
    return refusesStep() ? -1 : 0;
}

int stepSyncData(int file) {
    return stepSync(file);
}

int stepRename(const char* from, const char* to) {
    return unless<int>(refusesStep(), "rename", from, to);
}

int stepLink(int fromFolder, const char* from, int toFolder, const char* to, int flags) {
    return unless<int>(refusesStep(), "linkat", fromFolder, from, toFolder, to, flags);
}

int stepUnlink(const char* path) {
    return unless<int>(refusesStep(), "unlink", path);
}

int stepMakeFolder(const char* path, mode_t mode) {
    return unless<int>(refusesStep(), "mkdir", path, mode);
}

} // namespace orime::test

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    if (argc < 4) {
        return 1;
    }
    orime::test::run(QCoreApplication::arguments());
}
