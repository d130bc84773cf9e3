// OpenSSL over memory buffers. It frees a connection's own buffers whenever they are empty.
#include "server/net/tls.hpp"

#include <array>

#include <openssl/err.h>
#include <openssl/ssl.h>

#include "common/wire/fingerprint.hpp"

namespace hollowgate::net {

Result<TlsContext> TlsContext::load(const std::filesystem::path& certificate,
                                    const std::filesystem::path& key) {
    TlsContext tls;
    tls.context_.reset(SSL_CTX_new(TLS_server_method()), SSL_CTX_free);
    tls.incoming_.reset(BIO_new(BIO_s_mem()), BIO_free);
    tls.outgoing_.reset(BIO_new(BIO_s_mem()), BIO_free);
    SSL_CTX* context = tls.context_.get();
    SSL_CTX_set_min_proto_version(context, TLS1_2_VERSION);
    SSL_CTX_set_mode(context, SSL_MODE_RELEASE_BUFFERS);
    SSL_CTX_set_read_ahead(context, 1);  // A record's header and body then take one read.
    SSL_CTX_set_options(context, SSL_OP_NO_RENEGOTIATION | SSL_OP_NO_TICKET);
    SSL_CTX_set_session_cache_mode(context, SSL_SESS_CACHE_OFF);
    SSL_CTX_set_num_tickets(context, 0);
    SSL_CTX_set_default_passwd_cb(context, [](char*, int, int, void*) { return 0; });

    const auto cause = [] {
        const unsigned long error = ERR_get_error();
        ERR_clear_error();
        if (ERR_SYSTEM_ERROR(error)) return std::generic_category().message(ERR_GET_REASON(error));
        const char* reason = ERR_reason_error_string(error);
        return std::string(reason != nullptr ? reason : "OpenSSL does not say why");
    };
    ERR_clear_error();
    if (SSL_CTX_use_certificate_chain_file(context, certificate.string().c_str()) != 1)
        return fail("Cannot use {} as a PEM certificate: {}.", certificate.string(), cause());
    if (SSL_CTX_use_PrivateKey_file(context, key.string().c_str(), SSL_FILETYPE_PEM) != 1 ||
        SSL_CTX_check_private_key(context) != 1) {
        return fail("Cannot use {} as the unencrypted PEM key of {}: {}.", key.string(),
                    certificate.string(), cause());
    }
    return tls;
}

std::string TlsContext::fingerprint() const {
    return wire::fingerprint_of(*SSL_CTX_get0_certificate(context_.get()));
}

TlsChannel::TlsChannel(const TlsContext& context)
    : ssl_(SSL_new(context.context_.get()), SSL_free) {
    if (!ssl_) throw std::bad_alloc();
    BIO_up_ref(context.incoming_.get());
    BIO_up_ref(context.outgoing_.get());
    SSL_set_bio(ssl_.get(), context.incoming_.get(), context.outgoing_.get());
    SSL_set_accept_state(ssl_.get());
}

bool TlsChannel::established() const {
    return SSL_is_init_finished(ssl_.get()) == 1;
}

bool TlsChannel::decrypt(std::string_view received, std::string& plain, std::string& reply) {
    SSL* ssl = ssl_.get();
    BIO* incoming = SSL_get_rbio(ssl);
    BIO_write(incoming, received.data(), static_cast<int>(received.size()));
    std::array<char, 1024> piece;
    int size = 0;
    do {
        size = SSL_read(ssl, piece.data(), piece.size());
        if (size > 0) plain.append(piece.data(), static_cast<std::size_t>(size));
    } while (size > 0 && (SSL_has_pending(ssl) == 1 || BIO_pending(incoming) > 0));
    const bool goes_on = size > 0 || SSL_get_error(ssl, size) == SSL_ERROR_WANT_READ;
    if (!goes_on) {
        ERR_clear_error();
        BIO_reset(incoming);
    }
    take_output(reply);
    return goes_on;
}

std::string TlsChannel::encrypt(std::string_view plain) {
    if (SSL_write(ssl_.get(), plain.data(), static_cast<int>(plain.size())) <= 0) ERR_clear_error();
    std::string bytes;
    take_output(bytes);
    return bytes;
}

void TlsChannel::take_output(std::string& bytes) {
    BIO* outgoing = SSL_get_wbio(ssl_.get());
    const std::size_t size = BIO_ctrl_pending(outgoing);
    if (size == 0) return;
    bytes.resize(bytes.size() + size);
    BIO_read(outgoing, &bytes[bytes.size() - size], static_cast<int>(size));
}

}  // namespace hollowgate::net
