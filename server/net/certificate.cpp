// A P-256 key. Clients go by the fingerprint, so the name and the dates mean nothing.
#include "server/net/certificate.hpp"

#include <memory>

#include <openssl/pem.h>

#include "common/platform/files.hpp"

namespace hollowgate::net {

Result<> make_certificate(const std::filesystem::path& path) {
    constexpr int days = 100 * 365;
    const std::unique_ptr<EVP_PKEY, decltype(&EVP_PKEY_free)> key(EVP_EC_gen("P-256"),
                                                                  &EVP_PKEY_free);
    const std::unique_ptr<X509, decltype(&X509_free)> owner(X509_new(), &X509_free);
    const std::unique_ptr<BIO, decltype(&BIO_free)> pem(BIO_new(BIO_s_mem()), &BIO_free);
    X509* certificate = owner.get();
    const auto* name = reinterpret_cast<const unsigned char*>("Hollowgate server");
    const bool made =
        key && owner && pem && X509_set_version(certificate, X509_VERSION_3) == 1 &&
        ASN1_INTEGER_set(X509_get_serialNumber(certificate), 1) == 1 &&
        X509_gmtime_adj(X509_getm_notBefore(certificate), 0) != nullptr &&
        X509_time_adj_ex(X509_getm_notAfter(certificate), days, 0, nullptr) != nullptr &&
        X509_NAME_add_entry_by_txt(X509_get_subject_name(certificate), "CN", MBSTRING_ASC, name, -1,
                                   -1, 0) == 1 &&
        X509_set_issuer_name(certificate, X509_get_subject_name(certificate)) == 1 &&
        X509_set_pubkey(certificate, key.get()) == 1 &&
        X509_sign(certificate, key.get(), EVP_sha256()) > 0 &&
        PEM_write_bio_PrivateKey(pem.get(), key.get(), nullptr, nullptr, 0, nullptr, nullptr) ==
            1 &&
        PEM_write_bio_X509(pem.get(), certificate) == 1;
    if (!made) return fail("OpenSSL could not make a certificate.");
    char* bytes = nullptr;
    const long size = BIO_ctrl(pem.get(), BIO_CTRL_INFO, 0, static_cast<void*>(&bytes));
    return write_private_file(path, {bytes, static_cast<std::size_t>(size)});
}

}  // namespace hollowgate::net
