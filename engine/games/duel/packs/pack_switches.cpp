#include "engine/games/duel/packs/pack_switches.hpp"

#include "engine/core/json_edit.hpp"
#include "engine/core/json_layout.hpp"
#include "engine/core/json_reader.hpp"

namespace cardhall::duel {

Path pack_switches_file(const Path& data) {
    return data / "packs.json";
}

Result<std::set<std::string>> packs_turned_off(const Path& data) {
    const Path path = pack_switches_file(data);
    std::set<std::string> ids;
    if (std::error_code ignored; !std::filesystem::exists(path, ignored)) return ids;
    const Result<Json> json = read_json_file(path, mebibyte);
    if (!json) return fail(json.error());
    JsonReading reading{*json, path.string(), true};
    const JsonAt at(reading);
    if (const auto version = at.find("cardhall_packs");
        version && version->integer(1, INT32_MAX) > pack_switches_version)
        return fail(at_place(path.string(), error_of("error.pack.newer_switches")));
    at.allow_only({"cardhall_packs", "off"});
    if (const auto off = at.find("off")) {
        for (const JsonAt& id : off->one_or_more()) ids.insert(id.text());
    }
    if (!reading.problems.empty()) return fail(reading.problems.front());
    return ids;
}

Saved<> switch_pack(const Path& data, const std::string& id, bool is_on, const SaveTerms& terms) {
    const Path path = pack_switches_file(data);
    return change_files({path}, terms, [&](FileChange& change) -> Saved<> {
        Result<std::set<std::string>> off = change.read(path, mebibyte).and_then([&](const auto&) {
            return packs_turned_off(data);
        });
        if (!off) return fail(off.error());
        if (off->contains(id) != is_on) return {};
        if (off->erase(id) == 0) off->insert(id);
        Json ids = json_list();
        for (const std::string& one : *off) ids.items.push_back(json_text(one));
        Json json = json_object();
        set_member(json, "cardhall_packs", json_number(pack_switches_version));
        set_member(json, "off", std::move(ids));
        change.write(path, laid_open(json, 0) + '\n');
        return {};
    });
}

}  // namespace cardhall::duel
