#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/json.hpp"
#include "engine/core/named_enum.hpp"

namespace cardhall {

/// A problem in its parts, for a tool that shows it in its own way.
struct JsonFault {
    std::string file;
    std::uint32_t line = 0;
    std::string key;  ///< of the value that is at fault
    Error cause;
};

/// One pass over a parsed document. It gathers the faults instead of stopping at the first.
struct JsonReading {
    const Json& root;
    std::string file;  ///< put before each problem; may be empty
    /// Files that people write refuse an unknown field, which is likely a typing slip. Messages
    /// between programs pass over it, so that later versions can add fields.
    bool refuses_unknown_fields = false;
    std::vector<Error> problems;
    std::vector<JsonFault> faults;
    /// After so many, one more says that the rest are not listed.
    std::size_t most_problems = 1000;
    std::size_t problems_found = 0;  ///< listed or not
};

/// A place in a document. Asking for the wrong type notes a problem and gives a harmless value.
class JsonAt {
public:
    explicit JsonAt(JsonReading& reading) : JsonAt(reading, reading.root) {}
    JsonAt(JsonReading& reading, const Json& value) : reading_(&reading), value_(&value) {}

    [[nodiscard]] const Json& json() const { return *value_; }
    [[nodiscard]] JsonReading& reading() const { return *reading_; }
    [[nodiscard]] bool is(Json::Kind kind) const { return value_->kind == kind; }
    /// Whether this is of `kind`, noting a problem if not.
    bool expect(Json::Kind kind) const;

    [[nodiscard]] bool boolean() const;
    [[nodiscard]] std::int64_t integer(std::int64_t least, std::int64_t most) const;
    [[nodiscard]] std::string text() const;
    /// The index of this string among `names`; `what` says what they are names of.
    [[nodiscard]] std::optional<std::size_t> one_of(std::span<const std::string_view> names,
                                                    std::string_view what) const;
    template <NamedEnum E>
    [[nodiscard]] E named(std::string_view what = "name") const {
        return static_cast<E>(one_of(enum_names<E>, what).value_or(0));
    }

    [[nodiscard]] std::vector<JsonAt> items() const;
    /// The items of an array, or this value alone.
    [[nodiscard]] std::vector<JsonAt> one_or_more() const;
    [[nodiscard]] std::vector<JsonAt> members() const;
    [[nodiscard]] std::optional<JsonAt> find(std::string_view key) const;
    /// Like `find`, but a missing field is a problem.
    [[nodiscard]] std::optional<JsonAt> need(std::string_view key) const;
    /// Notes each field that is not among `keys`, with the nearest that is.
    void allow_only(std::span<const std::string_view> keys) const;
    void allow_only(std::initializer_list<std::string_view> keys) const;

    void complain(const Error& cause) const;
    /// Notes that `word` is no known `what`, and names the nearest of `known`.
    void complain_unknown(std::string_view what, std::string_view word,
                          std::span<const std::string_view> known) const;

private:
    JsonReading* reading_;
    const Json* value_;
};

}  // namespace cardhall
