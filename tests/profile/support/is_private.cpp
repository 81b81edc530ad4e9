#include "tests/profile/support/is_private.h"

#include <QFile>

#ifdef Q_OS_WIN
#include <aclapi.h>
#endif

namespace orime::test {

#ifdef Q_OS_WIN
bool isPrivate(const QString& path) {
    PSID owner = nullptr;
    ACL* list = nullptr;
    PSECURITY_DESCRIPTOR whole = nullptr;
    GetNamedSecurityInfoW(path.toStdWString().c_str(), SE_FILE_OBJECT,
                          OWNER_SECURITY_INFORMATION | DACL_SECURITY_INFORMATION, &owner, nullptr, &list,
                          nullptr, &whole);
    bool namesNobodyElse = list != nullptr;
    for (DWORD index = 0; namesNobodyElse && index < list->AceCount; ++index) {
        void* entry = nullptr;
        GetAce(list, index, &entry);
        PSID named = &static_cast<ACCESS_ALLOWED_ACE*>(entry)->SidStart;
        namesNobodyElse = EqualSid(named, owner) != 0 || IsWellKnownSid(named, WinLocalSystemSid) != 0;
    }
    LocalFree(whole);
    return namesNobodyElse;
}
#else
bool isPrivate(const QString& path) {
    return QFile::exists(path) && !QFile::permissions(path).testAnyFlags(QFile::ReadGroup | QFile::ReadOther);
}
#endif

} // namespace orime::test
