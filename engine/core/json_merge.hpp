// Putting together two edits that were made to the same JSON value.
#pragma once

#include <map>
#include <optional>
#include <span>

#include "engine/core/json.hpp"

namespace cardhall {

/// Whatever their lines, and the order of their members. Null stands for a value that is absent.
[[nodiscard]] bool is_same_json(const Json* one, const Json* other);

enum class Keep : std::uint8_t { mine, theirs };

/// A value that both sides changed, each in its own way.
struct Conflict {
    std::string subject;             ///< what it is part of, such as a card's id
    std::vector<std::string> place;  ///< the keys that lead to it; none for the whole subject
    std::optional<Json> mine;        ///< none if that side removed it
    std::optional<Json> theirs;
    Keep kept = Keep::mine;  ///< the user's answer, once there is one

    [[nodiscard]] bool is_deletion() const { return place.empty() && !theirs; }
};

/// How a member is merged. With no rule, an object goes by its members and all else as a whole.
enum class MergeRule : std::uint8_t {
    whole,
    by_member,
    by_position,  ///< a list, if neither side changed its length
    as_set,       ///< a list of words in which order means nothing, or one word
    by_language,  ///< a translated text, or a plain English one
};
/// For the members at the top of a subject.
using MergeRules = std::map<std::string_view, MergeRule>;

/// A three-way merge, which collects the conflicts of all that it is given.
class JsonMerge {
public:
    /// An answer holds only while both values are still those that the user was shown. The answers
    /// must outlive this.
    JsonMerge(MergeRules rules, std::span<const Conflict> answers)
        : rules_(std::move(rules)), answers_(answers) {}

    /// `mine` was made from `base`, which is null if it is new. `theirs` is what is stored now, if
    /// anything. A conflict with no answer gives mine; nothing means that it stays deleted.
    [[nodiscard]] std::optional<Json> merge(const std::string& subject, const Json* base,
                                            const Json& mine, const Json* theirs);
    /// For two edits that touch different values, and are wrong together.
    void add_conflict(const std::string& subject, const Json& mine, const Json& theirs);

    /// Those with no answer.
    [[nodiscard]] const std::vector<Conflict>& conflicts() const { return conflicts_; }

private:
    struct Sides {
        const Json* base;
        const Json* mine;
        const Json* theirs;
    };

    [[nodiscard]] std::optional<Json> merge_value(Sides sides, MergeRule rule);
    [[nodiscard]] Json merge_members(Sides sides);
    [[nodiscard]] std::optional<Json> merge_languages(Sides sides);
    [[nodiscard]] const Conflict* answer_to(Sides sides) const;
    [[nodiscard]] std::optional<Json> settle(Sides sides);

    MergeRules rules_;
    std::span<const Conflict> answers_;
    std::vector<Conflict> conflicts_;
    std::string subject_;
    std::vector<std::string> place_;
};

}  // namespace cardhall
