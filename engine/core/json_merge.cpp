#include "engine/core/json_merge.hpp"

#include <algorithm>

#include "engine/core/json_edit.hpp"

namespace cardhall {
namespace {

std::optional<Json> copy_if_any(const Json* value) {
    return value != nullptr ? std::optional(*value) : std::nullopt;
}

const Json* address_of(const std::optional<Json>& value) {
    return value ? &*value : nullptr;
}

bool is_of_kind(const Json* value, Json::Kind kind) {
    return value != nullptr && value->kind == kind;
}

std::span<const Json> words_of_set(const Json* set) {
    if (set == nullptr) return {};
    return set->kind == Json::Kind::array ? std::span(set->items) : std::span(set, 1);
}

std::optional<Json> merged_set(const Json* base, const Json* mine, const Json* theirs) {
    const auto has = [](const Json* set, const Json& word) {
        return std::ranges::any_of(words_of_set(set),
                                   [&](const Json& one) { return is_same_json(&one, &word); });
    };
    std::vector<Json> words;
    for (const Json& word : words_of_set(theirs)) {
        if (has(mine, word) || !has(base, word)) words.push_back(word);
    }
    for (const Json& word : words_of_set(mine)) {
        if (!has(theirs, word) && !has(base, word)) words.push_back(word);
    }
    return words.empty() ? std::nullopt : std::optional(json_list(std::move(words)));
}

/// Nothing unless the lists are of one length, and each item was changed by one side at most.
std::optional<Json> merged_by_position(const Json* base, const Json* mine, const Json* theirs) {
    for (const Json* list : {base, mine, theirs}) {
        if (!is_of_kind(list, Json::Kind::array) || list->items.size() != base->items.size())
            return std::nullopt;
    }
    Json merged = *mine;
    for (std::size_t i = 0; i < merged.items.size(); ++i) {
        const Json* other = &theirs->items[i];
        if (is_same_json(&mine->items[i], &base->items[i])) {
            merged.items[i] = *other;
        } else if (!is_same_json(other, &base->items[i]) && !is_same_json(other, &mine->items[i])) {
            return std::nullopt;
        }
    }
    return merged;
}

}  // namespace

bool is_same_json(const Json* one, const Json* other) {
    if (one == nullptr || other == nullptr) return one == other;
    if (one->kind != other->kind || one->number != other->number || one->text != other->text ||
        one->items.size() != other->items.size())
        return false;
    for (std::size_t i = 0; i < one->items.size(); ++i) {
        const Json& item = one->items[i];
        const bool is_in_step = one->kind == Json::Kind::array || item.key == other->items[i].key;
        if (!is_same_json(&item, is_in_step ? &other->items[i] : other->find(item.key)))
            return false;
    }
    return true;
}

std::optional<Json> JsonMerge::merge(const std::string& subject, const Json* base, const Json& mine,
                                     const Json* theirs) {
    subject_ = subject;
    const Sides sides{base, &mine, theirs};
    // Saving what has been deleted is a conflict, even if it has no changes.
    if (answer_to(sides) != nullptr || (base != nullptr && theirs == nullptr)) return settle(sides);
    return merge_value(sides, base != nullptr ? MergeRule::by_member : MergeRule::whole);
}

void JsonMerge::add_conflict(const std::string& subject, const Json& mine, const Json& theirs) {
    conflicts_.push_back({subject, {}, mine, theirs});
}

std::optional<Json> JsonMerge::merge_value(Sides sides, MergeRule rule) {
    const auto [base, mine, theirs] = sides;
    if (is_same_json(theirs, base) || is_same_json(theirs, mine)) return copy_if_any(mine);
    if (is_same_json(mine, base)) return copy_if_any(theirs);
    if (rule == MergeRule::as_set) return merged_set(base, mine, theirs);
    if (rule == MergeRule::by_language) return merge_languages(sides);
    if (rule == MergeRule::by_position) {
        if (std::optional<Json> list = merged_by_position(base, mine, theirs)) return list;
    }
    if (rule == MergeRule::by_member && is_of_kind(mine, Json::Kind::object) &&
        is_of_kind(theirs, Json::Kind::object))
        return merge_members(sides);
    return settle(sides);
}

Json JsonMerge::merge_members(Sides sides) {
    std::vector<std::string> keys;
    keys.reserve(sides.mine->items.size());
    for (const Json& member : sides.mine->items) keys.push_back(member.key);
    // What only they have goes after the member that it follows there.
    auto next = keys.begin();
    for (const Json& member : sides.theirs->items) {
        const auto known = std::ranges::find(keys, member.key);
        next = (known != keys.end() ? known : keys.insert(next, member.key)) + 1;
    }
    Json merged = json_object();
    merged.line = sides.mine->line;
    for (const std::string& key : keys) {
        const auto rule = place_.empty() ? rules_.find(key) : rules_.end();
        place_.push_back(key);
        std::optional<Json> value =
            merge_value({sides.base != nullptr ? sides.base->find(key) : nullptr,
                         sides.mine->find(key), sides.theirs->find(key)},
                        rule != rules_.end() ? rule->second : MergeRule::by_member);
        place_.pop_back();
        if (value) set_member(merged, key, std::move(*value));
    }
    return merged;
}

std::optional<Json> JsonMerge::merge_languages(Sides sides) {
    const std::string_view english = Language::english.tag();
    const auto spelled_out = [&](const Json* text) {
        if (is_of_kind(text, Json::Kind::object)) return *text;
        Json languages = json_object();
        if (text != nullptr) set_member(languages, english, *text);
        return languages;
    };
    const Json base = spelled_out(sides.base);
    const Json mine = spelled_out(sides.mine);
    const Json theirs = spelled_out(sides.theirs);
    Json merged = merge_members({&base, &mine, &theirs});
    if (merged.items.empty()) return std::nullopt;
    if (merged.items.size() == 1 && merged.find(english) != nullptr) return merged.items.front();
    return merged;
}

const Conflict* JsonMerge::answer_to(Sides sides) const {
    const auto found = std::ranges::find_if(answers_, [&](const Conflict& answer) {
        return answer.subject == subject_ && answer.place == place_ &&
               is_same_json(address_of(answer.mine), sides.mine) &&
               is_same_json(address_of(answer.theirs), sides.theirs);
    });
    return found != answers_.end() ? &*found : nullptr;
}

std::optional<Json> JsonMerge::settle(Sides sides) {
    const Conflict* answer = answer_to(sides);
    if (answer == nullptr)
        conflicts_.push_back(
            {subject_, place_, copy_if_any(sides.mine), copy_if_any(sides.theirs)});
    return copy_if_any(answer != nullptr && answer->kept == Keep::theirs ? sides.theirs
                                                                         : sides.mine);
}

}  // namespace cardhall
