#include "sync/server/http/certificate.h"

#include <memory>

#include <QFile>

#include <openssl/pem.h>
#include <openssl/x509.h>

#include "geometry/input_error.h"
#include "sync/files/whole_file.h"
#include "sync/protocol/crypto.h"

namespace orime::server {
namespace {

namespace fs = std::filesystem;

using Bio = std::unique_ptr<BIO, decltype(&BIO_free)>;
using Key = std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)>;
using X509Ptr = std::unique_ptr<X509, decltype(&X509_free)>;

constexpr long kDaySeconds = 24L * 60 * 60;
constexpr int kValidDays = 3650;

void require(bool done, const std::string& failure, const fs::path& path) {
    if (!done) {
        throw InputError(failure + " " + path.string());
    }
}

/// What OpenSSL writes into memory; nothing if it fails.
template <typename Write>
std::string captured(Write write) {
    const Bio memory(BIO_new(BIO_s_mem()), BIO_free);
    if (!memory || write(memory.get()) != 1) {
        return {};
    }
    std::string bytes(BIO_ctrl_pending(memory.get()), '\0');
    BIO_read(memory.get(), bytes.data(), static_cast<int>(bytes.size()));
    return bytes;
}

void savePrivately(const fs::path& path, const std::string& bytes) {
    require(!bytes.empty() && !writeWholeFile(QString::fromStdU16String(path.u16string()),
                                              QByteArray::fromStdString(bytes), Readers::OwnerOnly),
            "cannot write", path);
}

Bio openFile(const fs::path& path) {
    Bio file(BIO_new_file(path.string().c_str(), "r"), BIO_free);
    require(file != nullptr, "cannot read", path);
    return file;
}

void makeKey(const fs::path& path) {
    const Key key(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free);
    require(key != nullptr, "cannot make a key for", path);
    savePrivately(path, captured([&](BIO* out) {
                      return PEM_write_bio_PrivateKey(out, key.get(), nullptr, nullptr, 0, nullptr, nullptr);
                  }));
}

void selfSign(const Certificate& files) {
    const Key key(PEM_read_bio_PrivateKey(openFile(files.key).get(), nullptr, nullptr, nullptr),
                  EVP_PKEY_free);
    require(key != nullptr, "there is no private key in", files.key);
    const X509Ptr owner(X509_new(), X509_free);
    X509* made = owner.get();
    // A browser rejects two certificates of one issuer and serial number, so the name differs for each.
    const std::string name = "Orime server " + protocol::toHex(protocol::randomBytes(4));
    require(made != nullptr && X509_set_version(made, X509_VERSION_3) == 1 &&
                ASN1_INTEGER_set(X509_get_serialNumber(made), 1) == 1 &&
                X509_gmtime_adj(X509_getm_notBefore(made), -kDaySeconds) != nullptr &&
                X509_time_adj_ex(X509_getm_notAfter(made), kValidDays, 0, nullptr) != nullptr &&
                X509_NAME_add_entry_by_txt(X509_get_subject_name(made), "CN", MBSTRING_ASC,
                                           reinterpret_cast<const unsigned char*>(name.c_str()), -1, -1,
                                           0) == 1 &&
                X509_set_issuer_name(made, X509_get_subject_name(made)) == 1 &&
                X509_set_pubkey(made, key.get()) == 1 && X509_sign(made, key.get(), EVP_sha256()) > 0,
            "cannot make", files.chain);
    savePrivately(files.chain, captured([&](BIO* out) { return PEM_write_bio_X509(out, made); }));
}

} // namespace

Certificate certificateIn(const fs::path& folder) {
    return {folder / "certificate.pem", folder / "key.pem"};
}

void copyCertificate(const Certificate& certificate, const fs::path& folder) {
    for (const auto part : {&Certificate::chain, &Certificate::key}) {
        QFile file(certificate.*part);
        require(file.open(QIODevice::ReadOnly), "cannot read", certificate.*part);
        savePrivately(certificateIn(folder).*part, file.readAll().toStdString());
    }
}

Certificate ownCertificate(const fs::path& folder) {
    Certificate files = certificateIn(folder);
    if (!fs::exists(files.key)) {
        fs::remove(files.chain);
        makeKey(files.key);
    }
    if (!fs::exists(files.chain)) {
        selfSign(files);
    }
    return files;
}

std::string fingerprintOf(const Certificate& certificate) {
    const X509Ptr leaf(PEM_read_bio_X509(openFile(certificate.chain).get(), nullptr, nullptr, nullptr),
                       X509_free);
    require(leaf != nullptr, "there is no certificate in", certificate.chain);
    return protocol::toHex(protocol::sha256(
        captured([&](BIO* out) { return i2d_X509_PUBKEY_bio(out, X509_get_X509_PUBKEY(leaf.get())); })));
}

} // namespace orime::server
