#include "sync/files/privacy.h"

#ifdef Q_OS_WIN
#include <array>

#include <aclapi.h>
#include <io.h>
#include <windows.h>
#endif

namespace orime {

#ifdef Q_OS_WIN
// There Qt's setPermissions() knows only the read-only flag, so the file gets a list with one user on it.
void makePrivate(QFileDevice& file) {
    alignas(TOKEN_USER) std::array<BYTE, sizeof(TOKEN_USER) + SECURITY_MAX_SID_SIZE> user{};
    DWORD size = 0;
    if (GetTokenInformation(GetCurrentProcessToken(), TokenUser, user.data(), user.size(), &size) == 0) {
        return;
    }
    EXPLICIT_ACCESS_W access{.grfAccessPermissions = FILE_ALL_ACCESS, .grfAccessMode = SET_ACCESS};
    BuildTrusteeWithSidW(&access.Trustee, reinterpret_cast<TOKEN_USER*>(user.data())->User.Sid);
    ACL* list = nullptr;
    if (SetEntriesInAclW(1, &access, nullptr, &list) != ERROR_SUCCESS) {
        return;
    }
    SECURITY_DESCRIPTOR security{};
    InitializeSecurityDescriptor(&security, SECURITY_DESCRIPTOR_REVISION);
    SetSecurityDescriptorDacl(&security, TRUE, list, FALSE);
    SetSecurityDescriptorControl(&security, SE_DACL_PROTECTED, SE_DACL_PROTECTED); // it inherits nobody
    HANDLE handle =
        ReOpenFile(reinterpret_cast<HANDLE>(_get_osfhandle(file.handle())), READ_CONTROL | WRITE_DAC,
                   FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, 0);
    if (handle != INVALID_HANDLE_VALUE) {
        SetKernelObjectSecurity(handle, DACL_SECURITY_INFORMATION, &security);
        CloseHandle(handle);
    }
    LocalFree(list);
}
#else
void makePrivate(QFileDevice& file) {
    file.setPermissions(QFileDevice::ReadOwner | QFileDevice::WriteOwner);
}
#endif

} // namespace orime
