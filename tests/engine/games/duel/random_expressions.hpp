#pragma once

#include <string>
#include <vector>

#include "engine/core/random.hpp"
#include "engine/games/duel/cards/compiler.hpp"

namespace cardhall::test {

/// A JSON object, written field by field.
class JsonObject {
public:
    JsonObject& raw(std::string_view key, std::string_view json);
    JsonObject& text(std::string_view key, std::string_view value);
    JsonObject& number(std::string_view key, std::size_t value);
    [[nodiscard]] std::string json() const { return '{' + fields_ + '}'; }

private:
    std::string fields_;
};

[[nodiscard]] std::string json_string(std::string_view text);

/// Writes selectors, amounts and conditions that are valid where they stand.
class RandomExpressions {
public:
    using Role = duel::SelectorUse::Role;

    /// What the ability being written can refer to.
    struct Context {
        std::size_t targets = 0;
        std::size_t loops = 0;
        std::size_t remembered = 0;
        bool has_event = false;
        bool is_in_aura = false;
        bool has_x = false;
        bool has_optional_cost = false;
    };

    explicit RandomExpressions(RandomStream& stream) : random(stream) {}

    bool one_in(std::size_t odds) { return random.below(odds) == 0; }
    template <NamedEnum E>
    std::string_view any() {
        return name_of(random.pick(enum_values<E>));
    }
    /// A built-in one or one of the pack's, which can be granted.
    std::string_view keyword();
    std::string_view counter() { return one_in(3) ? "doom" : "charge"; }
    /// A JSON list of what `write` returns.
    std::string list(std::size_t least, std::size_t most,
                     const std::function<std::string()>& write);

    std::string selector(Role role, duel::Zones zones = {}, bool is_summed = false);
    /// A selector with no anchor and no pick.
    JsonObject zone_and_filters(duel::Zones zones, bool may_name_side = true);
    /// Tests of what a card is.
    void add_face_filter(JsonObject& selector, duel::Zone zone = duel::Zone::nowhere);
    std::string amount(bool may_be_negative = true);
    std::string condition();

    RandomStream& random;
    Context context;
    bool is_relic = false;  ///< the card that is being written
    bool has_keyword_number = false;

private:
    std::string_view anchor();
    duel::Zone add_zones(JsonObject& selector, duel::Zones zones);
    void add_filters(JsonObject& selector, duel::Zone zone, bool may_read_faces);
    void add_pick(JsonObject& selector, duel::Pick pick, bool is_from_zone);
    void add_range(JsonObject& object);
    std::string history();
    std::string computed_amount(duel::AmountKind kind, bool may_be_negative);

    int depth_ = 0;
};

}  // namespace cardhall::test
