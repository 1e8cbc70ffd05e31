#pragma once

// A key that nobody can steer. Each player pledges a secret by its hash; the host commits to its
// own secret, the rules, every entry and those pledges; only then are the players' secrets shown.
// So nobody chooses anything while knowing what the key will be.

#include "engine/core/random.hpp"
#include "engine/match/notice.hpp"

namespace cardhall {

/// What a table asks of a seat: first its pledge and then, with the commitment, its secret.
struct Dealing {
    MatchId match;
    std::optional<Hash256> commitment;

    bool operator==(const Dealing&) const = default;
    static void fields(auto&& field) {
        field("match", &Dealing::match);
        field("commitment", &Dealing::commitment);
    }
};

/// A seat's answer.
struct Share {
    MatchId match;
    std::optional<Hash256> pledge;
    std::optional<RandomKey> secret;

    static void fields(auto&& field) {
        field("match", &Share::match);
        field("pledge", &Share::pledge);
        field("secret", &Share::secret);
    }
};

/// All that a match's key was made from. It stays with the host until the journal is released.
struct DealProof {
    RandomKey host_secret;
    std::vector<std::optional<Hash256>>
        pledges;  ///< by seat; none for a bot, or a seat that was silent
    std::vector<std::optional<RandomKey>> secrets;

    [[nodiscard]] Hash256 commitment(std::string_view game, const RawJson& options,
                                     std::string_view pool_hash,
                                     const std::vector<RawJson>& entries) const;
    [[nodiscard]] RandomKey key() const;
    /// Whether each pledge, and nothing else, is matched by its secret.
    [[nodiscard]] bool is_whole() const;

    bool operator==(const DealProof&) const = default;
    static void fields(auto&& field) {
        field("host_secret", &DealProof::host_secret);
        field("pledges", &DealProof::pledges);
        field("secrets", &DealProof::secrets);
    }
};

[[nodiscard]] Hash256 pledge_of(const RandomKey& secret);

}  // namespace cardhall
