// Finding things by what a person typed, where several may have much the same name.
#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "engine/core/unicode.hpp"

namespace cardhall {

/// From the loosest. `folded` is by `fold_name`, and `stripped` by `strip_name`.
enum class NameMatch : std::uint8_t { none, folded, stripped, any_case, exact };

class WantedName {
public:
    explicit WantedName(std::string_view typed) : typed_(typed), folded_(fold_name(typed)) {}

    [[nodiscard]] NameMatch match(std::string_view name) const {
        if (name.empty() || fold_name(name) != folded_) return NameMatch::none;
        if (name == typed_) return NameMatch::exact;
        if (fold_case(name) == fold_case(typed_)) return NameMatch::any_case;
        if (folded_.empty()) return NameMatch::none;
        return strip_name(name) == strip_name(typed_) ? NameMatch::stripped : NameMatch::folded;
    }

    /// Leaves those of `things` that match best, and says how well. `names_of` gives one's names.
    template <class T>
    NameMatch keep_best(std::vector<T>& things, const auto& names_of) const {
        NameMatch best = NameMatch::none;
        std::vector<T> kept;
        for (const T& thing : things) {
            NameMatch own = NameMatch::none;
            for (const auto& name : names_of(thing)) own = std::max(own, match(name));
            if (own > best) kept.clear();
            best = std::max(best, own);
            if (own == best && own != NameMatch::none) kept.push_back(thing);
        }
        things = std::move(kept);
        return best;
    }

private:
    std::string typed_;
    std::string folded_;
};

}  // namespace cardhall
