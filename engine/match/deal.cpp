#include "engine/match/deal.hpp"

#include <fmt/format.h>

#include "engine/core/fields.hpp"

namespace cardhall {

Hash256 DealProof::commitment(std::string_view game, const RawJson& options,
                              std::string_view pool_hash,
                              const std::vector<RawJson>& entries) const {
    return hash256_of(fmt::format("cardhall commitment\n{}\n{}\n{}\n{}\n{}\n{}",
                                  host_secret.to_text(), game, options.text, pool_hash,
                                  to_json(entries).text, to_json(pledges).text));
}

RandomKey DealProof::key() const {
    return {
        digest(fmt::format("cardhall key\n{}\n{}", host_secret.to_text(), to_json(secrets).text))};
}

bool DealProof::is_whole() const {
    return std::ranges::equal(pledges, secrets, {}, {}, [](const std::optional<RandomKey>& secret) {
        return secret ? std::optional(pledge_of(*secret)) : std::nullopt;
    });
}

Hash256 pledge_of(const RandomKey& secret) {
    return hash256_of("cardhall pledge\n" + secret.to_text());
}

}  // namespace cardhall
