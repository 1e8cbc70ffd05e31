#include "engine/core/json.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>

namespace cardhall {
namespace {

/// Walks the text for the parser and counts lines on the way, which the parser does not report.
struct LineCounter {
    using iterator_category = std::input_iterator_tag;
    using value_type = char;
    using difference_type = std::ptrdiff_t;
    using pointer = const char*;
    using reference = const char&;

    const char* at;
    std::uint32_t* line;
    bool after_line_end = false;

    reference operator*() const { return *at; }
    // A line is counted late, so that the character that ends a number is not on the next line.
    LineCounter& operator++() {
        if (after_line_end) ++*line;
        after_line_end = *at++ == '\n';
        return *this;
    }
    bool operator==(const LineCounter& other) const { return at == other.at; }
};

bool has_twins(const std::vector<Json>& members) {
    for (auto one = members.begin(); one != members.end(); ++one) {
        if (std::ranges::find(members.begin(), one, one->key, &Json::key) != one) return true;
    }
    return false;
}

Error too_many_values() {
    return error_of("error.json.too_many_values", {{"limit", max_json_values}});
}

/// By its commas, which is far cheaper than finding it out with the values in memory.
bool has_too_many_values(std::string_view text) {
    if (text.size() / 2 <= max_json_values) return false;
    std::size_t commas = 0;
    bool is_in_string = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '\\') {
            ++i;
        } else if (text[i] == '"') {
            is_in_string = !is_in_string;
        } else if (text[i] == ',' && !is_in_string) {
            ++commas;
        }
    }
    return commas > max_json_values;
}

class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    /// Those that are not yet inside their array or object, which is then allocated just once.
    std::vector<Json> values;
    Error problem;
    std::uint32_t line = 1;

    bool null() override { return add({}); }
    bool boolean(bool value) override {
        return add({.kind = Json::Kind::boolean, .number = value ? 1 : 0});
    }
    bool number_integer(std::int64_t value) override {
        return add({.kind = Json::Kind::integer, .number = value});
    }
    bool number_unsigned(std::uint64_t value) override {
        if (value <= std::numeric_limits<std::int64_t>::max()) {
            return number_integer(static_cast<std::int64_t>(value));
        }
        return add({.kind = Json::Kind::real, .text = std::to_string(value)});
    }
    bool number_float(double value, const std::string& written) override {
        if (std::trunc(value) == value && std::abs(value) < 1e15) {
            return number_integer(static_cast<std::int64_t>(value));
        }
        return add({.kind = Json::Kind::real, .text = written});
    }
    bool string(std::string& value) override {
        // A copy leaves the parser its buffer.
        return add({.kind = Json::Kind::string, .text = value});
    }
    bool binary(binary_t&) override { return false; }
    bool key(std::string& name) override {
        key_ = name;
        return true;
    }
    bool start_object(std::size_t) override { return open(Json::Kind::object); }
    bool start_array(std::size_t) override { return open(Json::Kind::array); }
    bool end_array() override {
        const auto first = values.begin() + static_cast<std::ptrdiff_t>(open_.back()) + 1;
        values[open_.back()].items.assign(std::move_iterator(first),
                                          std::move_iterator(values.end()));
        values.erase(first, values.end());
        open_.pop_back();
        return true;
    }
    bool end_object() override { return end_array() && keys_differ(values.back()); }

    bool parse_error(std::size_t, const std::string&,
                     const nlohmann::json::exception& error) override {
        // The library's text starts with its own error code and place.
        const std::string_view text = error.what();
        const std::size_t cause = text.find(" - ");
        if (text.ends_with("unexpected '}'; expected string literal") ||
            text.ends_with("unexpected ']'; expected '[', '{', or a literal")) {
            problem = error_of("error.json.last_comma");
            return false;
        }
        problem = error_of(
            "error.json.invalid",
            {{"cause", text.substr(cause == std::string_view::npos ? 0 : cause + 3, 200)}});
        return false;
    }

private:
    bool add(Json&& value) {
        if (++count_ > max_json_values) {
            problem = too_many_values();
            return false;
        }
        if (!open_.empty() && values.size() - open_.back() > max_json_items) {
            problem = error_of("error.json.too_many_items", {{"limit", max_json_items}});
            return false;
        }
        Json& added = values.emplace_back(std::move(value));
        added.line = line;
        if (!open_.empty() && values[open_.back()].kind == Json::Kind::object) added.key = key_;
        return true;
    }

    bool open(Json::Kind kind) {
        if (open_.size() == max_json_depth) {
            problem = error_of("error.json.too_deep", {{"limit", max_json_depth}});
            return false;
        }
        if (!add({.kind = kind})) return false;
        open_.push_back(values.size() - 1);
        return true;
    }

    bool keys_differ(const Json& object) {
        // Few objects are large, and a small one is quicker to compare than to sort.
        if (object.items.size() <= 16 && !has_twins(object.items)) return true;
        members_.clear();
        for (const Json& member : object.items) members_.push_back(&member);
        std::ranges::sort(members_, {}, &Json::key);
        const auto twin = std::ranges::adjacent_find(members_, {}, &Json::key);
        if (twin == members_.end()) return true;
        line = std::max(twin[0]->line, twin[1]->line);
        problem = error_of("error.json.key_twice", {{"key", twin[0]->key}});
        return false;
    }

    std::vector<std::size_t> open_;  ///< places among `values`
    std::vector<const Json*> members_;
    std::string key_;
    std::size_t count_ = 0;
};

}  // namespace

const Json* Json::find(std::string_view name) const {
    if (kind != Kind::object) return nullptr;
    const auto found = std::ranges::find(items, name, &Json::key);
    return found == items.end() ? nullptr : &*found;
}

Result<Json> parse_json(std::string_view text) {
    if (has_too_many_values(text)) return fail(too_many_values());
    TreeBuilder builder;
    const LineCounter first{text.data(), &builder.line};
    const LineCounter last{text.data() + text.size(), &builder.line};
    if (!nlohmann::json::sax_parse(first, last, &builder, nlohmann::json::input_format_t::json,
                                   /*strict=*/true, /*ignore_comments=*/true)) {
        return fail(on_line(builder.line, builder.problem));
    }
    return std::move(builder.values.front());
}

bool is_json(std::string_view text) {
    return nlohmann::json::accept(text, /*ignore_comments=*/true);
}

}  // namespace cardhall
