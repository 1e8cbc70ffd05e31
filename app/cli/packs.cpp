// The commands that write packs, or write about them: `cards import`, `export`, `tidy` and
// `schema`.
#include <fmt/format.h>

#include "app/cli/commands.hpp"
#include "engine/core/unicode.hpp"
#include "engine/games/duel/design/card_import.hpp"
#include "engine/games/duel/design/card_sheet.hpp"
#include "engine/games/duel/design/pack_files.hpp"
#include "engine/games/duel/design/schema.hpp"

namespace cardhall::app {
namespace {

namespace design = duel::design;

Exit install_pack_file(const Session& session, const Path& file) {
    const Result<duel::BundledPack> pack = design::open_pack_file(file);
    if (!pack) return session.report(pack.error());
    if (!session.arguments.pack.empty() && session.arguments.pack != pack->bundle.id)
        return session.report(
            at_place("--pack", error_of("error.import.other_pack", {{"pack", pack->bundle.id}})),
            Exit::usage);
    const auto replaced =
        design::install_pack(pack->bundle, session.library, session.arguments.data_dir);
    if (!replaced) return session.report(replaced.error().error);
    if (*replaced)
        session.report(error_of("error.import.replaced", {{"path", (*replaced)->string()}}));
    return conclude(session, {}, {{"added", pack->cards}, {"changed", 0}},
                    fmt::format("installed {}; cards: {}", pack->bundle.id, pack->cards));
}

/// An installed pack by its id, or any by its path.
Result<Path> pack_called(const Session& session, const std::string& name) {
    if (const duel::LoadedPack* pack = session.library.find_pack(name)) return pack->path;
    if (std::error_code ignored; std::filesystem::exists(name, ignored)) return name;
    std::vector<std::string_view> ids;
    std::ranges::transform(session.library.packs, std::back_inserter(ids), &duel::LoadedPack::id);
    return fail(
        error_of("error.pack.unknown", {{"name", name}, {"nearest", nearest_name(name, ids)}}));
}

Result<> export_sheet(const Session& session, const Path& path, const Path& file) {
    const duel::Pack pack = duel::read_pack(path);
    if (!pack.problems.empty()) return fail(pack.problems.front());
    // Its tribes have names even if it is turned off, or not installed.
    const std::vector<duel::Pack> packs = design::with_edit(
        duel::read_installed_packs(session.assets, session.arguments.data_dir), path, {}, file);
    return replace_file(file, design::write_card_sheet(design::stored_cards(pack),
                                                       *duel::compile_pool(packs).pool));
}

}  // namespace

Exit run_cards_import(const Session& session) {
    const Arguments& arguments = session.arguments;
    const Path& file = arguments.files.front();
    if (std::error_code ignored;
        design::is_pack_file(file) || std::filesystem::is_directory(file, ignored))
        return install_pack_file(session, file);
    design::Import import =
        design::plan_import({file, arguments.pack, arguments.encoding}, session.library,
                            session.assets, arguments.data_dir);
    if (import.pack.empty() && arguments.pack.empty())
        import.problems.back() =
            error_of("error.import.name_a_pack", {{"cause", import.problems.back()}});
    const TextEncoding encoding = import.encoding;
    if (!encoding.choices.empty()) {
        const Error note = at_place(file.string(), encoding_note(encoding));
        if (encoding.is_sure) session.report(note);
        if (!encoding.is_sure) import.problems = {note};
    }
    for (const Error& remark : import.remarks) session.report(at_place(file.string(), remark));
    for (const Error& loss : import.losses) session.report(at_place(file.string(), loss));
    const std::size_t changed = import.replaced - import.unchanged;
    const std::size_t added = import.edit.cards.size() - import.replaced;
    const std::string summary = fmt::format("{}: added: {}; changed: {}; encoding: {}",
                                            import.pack.string(), added, changed, encoding.name);
    std::vector<Error> problems = import.problems;
    if (problems.empty()) {
        const Result<> done = as_result(design::carry_out(std::move(import)));
        if (done)
            return conclude(session, {}, {{"added", added}, {"changed", changed}}, summary,
                            {{"encoding", encoding.name}});
        problems.push_back(done.error());
    }
    return conclude(session, problems, {{"added", 0}, {"changed", 0}},
                    fmt::format("nothing was imported; problems: {}", problems.size()));
}

Exit run_cards_export(const Session& session) {
    const Path& file = session.arguments.files.front();
    const bool is_sheet = fold_name(file.extension().string()) == "csv";
    if (!is_sheet && file.extension() != design::pack_file_extension) {
        const Error cause =
            error_of("error.export.extension", {{"extension", design::pack_file_extension}});
        return session.report(at_place(file.string(), cause), Exit::usage);
    }
    const Result<> written =
        pack_called(session, session.arguments.pack).and_then([&](const Path& path) {
            return is_sheet ? export_sheet(session, path, file) : design::export_pack(path, file);
        });
    return written ? Exit::success : session.report(written.error());
}

Exit run_cards_tidy(const Session& session) {
    const Result<> written =
        pack_called(session, session.arguments.pack).and_then([](const Path& path) {
            const duel::Pack pack = duel::read_pack(path);
            if (!pack.problems.empty()) return Result<>(fail(pack.problems.front()));
            return as_result(design::tidy_pack(path));
        });
    return written ? Exit::success : session.report(written.error());
}

Exit run_cards_schema(const Session&) {
    print_line(design::pack_schema());
    return Exit::success;
}

}  // namespace cardhall::app
