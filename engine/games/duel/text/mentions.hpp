#pragma once

// The cards that an ability's text has spoken of so far. They decide whether "it" or "that
// creature" would have one meaning.

#include <algorithm>
#include <string>
#include <vector>

#include "engine/games/duel/model/expression.hpp"

namespace cardhall::duel {

/// A card, or a group of cards, that the text can come back to.
struct Referent {
    std::size_t id = enum_count<Anchor>;  ///< an anchor's index, or a higher number
    Part<Selector> cards;                 ///< what is known of them; null if nothing is
    bool is_many = false;
    std::string noun;  ///< as in "that creature"; empty if they go by a name, like "the attacker"
    bool is_new = false;  ///< the effect has just made or drawn them

    [[nodiscard]] std::optional<Anchor> anchor() const {
        return id < enum_count<Anchor> ? std::optional(static_cast<Anchor>(id)) : std::nullopt;
    }
};

class Mentions {
public:
    [[nodiscard]] std::size_t new_id() { return ++last_id_; }

    void add(const Referent& referent) {
        if (place_of(referent.id) == all_.size() && all_.size() < most_kept)
            all_.push_back(referent);
        if (!referent.is_many) self_is_nearest_ = referent.anchor() == Anchor::self;
    }
    /// For a word that a pronoun could be taken to mean, and that the text never comes back to.
    void add_rival() { add({.id = new_id()}); }
    void forget() { all_.clear(); }

    /// For an ability within this one, which has a subject and a source of its own: gives this
    /// one's cards ids that are no anchor's.
    void leave_ability() {
        for (Referent& referent : all_) referent = carried(referent);
    }
    [[nodiscard]] static Referent carried(Referent referent) {
        if (referent.cards && referent.anchor()) referent.id += first_carried_id;
        return referent;
    }
    /// Takes in what such an ability has mentioned besides.
    void add_all(const Mentions& inner) {
        last_id_ = inner.last_id_;
        for (std::size_t i = all_.size(); i < inner.all_.size(); ++i) {
            all_.push_back(inner.all_[i]);
            if (all_.back().cards) all_.back().id = new_id();
        }
    }

    /// Whether it has been mentioned, and nothing else that the same pronoun would fit. The card
    /// whose text it is does not fit once another has come up, since it is then "this" again.
    [[nodiscard]] bool is_alone(const Referent& referent) const {
        const auto is_rival = [&](const Referent& other) {
            return other.id != referent.id && other.is_many == referent.is_many &&
                   (other.anchor() != Anchor::self || self_is_nearest_);
        };
        return place_of(referent.id) < all_.size() && std::ranges::none_of(all_, is_rival);
    }

    [[nodiscard]] const std::vector<Referent>& all() const { return all_; }

    /// In the order of first mention.
    [[nodiscard]] std::size_t place_of(std::size_t id) const {
        return static_cast<std::size_t>(std::ranges::find(all_, id, &Referent::id) - all_.begin());
    }

private:
    /// Bounds the work for a huge ability. A card beyond these is never a pronoun.
    static constexpr std::size_t most_kept = 64;
    static constexpr std::size_t first_carried_id = 1'000'000;

    std::vector<Referent> all_;
    bool self_is_nearest_ = false;
    std::size_t last_id_ = enum_count<Anchor>;
};

}  // namespace cardhall::duel
