#include "net/transport/cipher.hpp"

#include <sodium.h>

#include <stdexcept>

#include "engine/core/unicode.hpp"

namespace cardhall::net {
namespace {

constexpr std::size_t counter_bytes = 8;
static_assert(Cipher::overhead == counter_bytes + crypto_aead_chacha20poly1305_ietf_ABYTES);

// Part of the protocol, so they must not follow libsodium's defaults.
constexpr std::uint64_t password_passes = 3;
constexpr std::size_t password_memory = 32 * mebibyte;

using Nonce = std::array<std::uint8_t, crypto_aead_chacha20poly1305_ietf_NPUBBYTES>;

Nonce nonce_for(Channel channel, std::uint64_t counter) {
    Nonce nonce{};
    for (std::size_t i = 0; i < counter_bytes; ++i)
        nonce[i] = static_cast<std::uint8_t>(counter >> (8 * i));
    nonce[counter_bytes] = static_cast<std::uint8_t>(channel);
    return nonce;
}

const std::uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const std::uint8_t*>(text.data());
}

std::uint8_t* bytes_in(std::string& text) {
    return reinterpret_cast<std::uint8_t*>(text.data());
}

void start_sodium() {
    if (sodium_init() < 0) throw std::runtime_error("the system offers no random numbers");
}

}  // namespace

RoomKeys RoomKeys::fresh() {
    RoomKeys keys{.salt = RandomKey::fresh()};
    crypto_kx_keypair(keys.id.bytes.data(), keys.secret.bytes.data());
    return keys;
}

Result<PasswordKey> key_from_password(std::string_view password, const RandomKey& salt) {
    static_assert(sizeof salt.bytes == crypto_pwhash_SALTBYTES);
    start_sodium();
    const std::string text = normal_form(clean_line(password, max_password_length));
    PasswordKey key;
    if (crypto_pwhash(key.bytes.data(), key.bytes.size(), text.data(), text.size(),
                      salt.bytes.data(), password_passes, password_memory,
                      crypto_pwhash_ALG_ARGON2ID13) != 0)
        return fail("there is not enough memory to make a key of the password");
    return key;
}

std::optional<Cipher> Cipher::for_host(const RoomKeys& room, const GuestKey& guest,
                                       const RandomKey& nonce) {
    Cipher cipher;
    if (crypto_kx_server_session_keys(cipher.in_.key.bytes.data(), cipher.out_.key.bytes.data(),
                                      room.id.bytes.data(), room.secret.bytes.data(),
                                      guest.bytes.data()) != 0)
        return std::nullopt;
    cipher.mix_in(room.password, nonce);
    return cipher;
}

std::optional<std::pair<Cipher, GuestKey>> Cipher::for_guest(
    const RoomId& room, const std::optional<PasswordKey>& password, const RandomKey& nonce) {
    start_sodium();
    GuestKey shown;
    SecretKey secret;
    crypto_kx_keypair(shown.bytes.data(), secret.bytes.data());
    Cipher cipher;
    if (crypto_kx_client_session_keys(cipher.in_.key.bytes.data(), cipher.out_.key.bytes.data(),
                                      shown.bytes.data(), secret.bytes.data(),
                                      room.bytes.data()) != 0)
        return std::nullopt;
    cipher.mix_in(password, nonce);
    return std::pair(cipher, shown);
}

void Cipher::mix_in(const std::optional<PasswordKey>& password, const RandomKey& nonce) {
    const std::string extra = nonce.to_text() + (password ? password->to_text() : "");
    for (SecretKey* key : {&in_.key, &out_.key}) {
        const SecretKey exchanged = *key;
        crypto_generichash(key->bytes.data(), key->bytes.size(), bytes_of(extra), extra.size(),
                           exchanged.bytes.data(), exchanged.bytes.size());
    }
}

std::string Cipher::seal(Channel channel, std::string_view packet) {
    const Nonce nonce = nonce_for(channel, out_.next[index_of(channel)]++);
    std::string sealed(packet.size() + overhead, '\0');
    std::copy_n(nonce.begin(), counter_bytes, bytes_in(sealed));
    crypto_aead_chacha20poly1305_ietf_encrypt(bytes_in(sealed) + counter_bytes, nullptr,
                                              bytes_of(packet), packet.size(), nullptr, 0, nullptr,
                                              nonce.data(), out_.key.bytes.data());
    return sealed;
}

std::optional<std::string> Cipher::open(Channel channel, std::string_view sealed) {
    if (sealed.size() < overhead) return std::nullopt;
    const std::uint64_t counter = little_endian(
        std::span<const std::uint8_t, counter_bytes>(bytes_of(sealed), counter_bytes));
    std::uint64_t& next = in_.next[index_of(channel)];
    if (channel == Channel::voice ? counter < next : counter != next) return std::nullopt;
    sealed.remove_prefix(counter_bytes);
    std::string packet(sealed.size() - crypto_aead_chacha20poly1305_ietf_ABYTES, '\0');
    if (crypto_aead_chacha20poly1305_ietf_decrypt(
            bytes_in(packet), nullptr, nullptr, bytes_of(sealed), sealed.size(), nullptr, 0,
            nonce_for(channel, counter).data(), in_.key.bytes.data()) != 0)
        return std::nullopt;
    next = counter + 1;
    return packet;
}

}  // namespace cardhall::net
