#include "app/window/print_command.hpp"

#include <fmt/format.h>

#include <chrono>
#include <csignal>
#include <utility>
#include <vector>

#include "app/shared/output.hpp"
#include "engine/core/system.hpp"
#include "engine/core/unicode.hpp"
#include "engine/games/duel/design/pack_edit.hpp"
#include "engine/games/duel/library/library.hpp"
#include "engine/text/languages.hpp"
#include "ui/games/duel/print/print_job.hpp"

namespace cardhall::app {
namespace {

namespace print = ui::print;

volatile std::sig_atomic_t is_print_interrupted = 0;

/// An installed pack by its id, even one that is turned off, or any by its path.
Result<print::PrintRun> pack_to_print(const duel::Library& library, const std::string& name,
                                      const PrintFolders& folders) {
    const duel::LoadedPack* installed = library.find_pack(name);
    if (std::error_code ignored; installed == nullptr && !std::filesystem::exists(name, ignored)) {
        std::vector<std::string_view> ids;
        ids.reserve(library.packs.size());
        for (const duel::LoadedPack& pack : library.packs) ids.emplace_back(pack.id);
        return fail(
            error_of("error.pack.unknown", {{"name", name}, {"nearest", nearest_name(name, ids)}}));
    }
    const Path path = installed != nullptr ? installed->path : Path(name);
    const duel::CompiledPool compiled = duel::compile_pool(duel::design::with_edit(
        duel::read_installed_packs(folders.assets, folders.data), path, {}, path));
    for (const Error& problem : compiled.problems) {
        if (is_about(problem, path))
            return fail(error_of("error.print.faulty", {{"cause", problem}}));
    }
    return print::run_of_pack(compiled.pool, duel::locate_pack(path).id);
}

Result<print::PrintRun> deck_to_print(const duel::Library& library, const std::string& name) {
    const Result<duel::DeckFile> deck = library.find_deck(name);
    if (!deck) return fail(deck.error());
    if (!deck->unknown_cards.empty()) return fail(deck->unknown_cards.front());
    return print::run_of_deck(library.pool, *deck);
}

/// Ctrl+C cancels the job, so that it leaves nothing behind.
Result<print::Printed> carry_out(print::PrintOrder order, const ui::Fonts& fonts,
                                 const ui::Glyphs& glyphs) {
    for (const int signal : {SIGINT, SIGTERM})
        std::signal(signal, [](int) { is_print_interrupted = 1; });
    print::PrintJob job(std::move(order), fonts, glyphs);
    const bool shows_progress = is_terminal(stderr);
    while (!job.wait_for(std::chrono::milliseconds(100))) {
        if (is_print_interrupted != 0) job.cancel();
        if (shows_progress) write_text(stderr, fmt::format("\r{:3.0f}%", 100 * job.progress()));
    }
    if (shows_progress) write_text(stderr, "\r    \r");
    return job.take_result();
}

Result<print::Printed> print_as_asked(const PrintRequest& request, const std::string& deck,
                                      const PrintFolders& folders, Language language) {
    if (const Result<> read = check_language(language); !read) return fail(read.error());
    const Result<duel::Library> library = duel::Library::load(folders.assets, folders.data);
    if (!library) return fail(library.error());
    const Result<print::PrintRun> run = request.pack.empty()
                                            ? deck_to_print(*library, deck)
                                            : pack_to_print(*library, request.pack, folders);
    if (!run) return fail(run.error());
    const auto glyphs = ui::Glyphs::load(folders.assets);
    if (!glyphs) return fail(glyphs.error());
    const auto fonts = ui::Fonts::load(folders.assets);
    if (!fonts) return fail(fonts.error());
    const bool is_pdf = fold_name(request.out.extension().string()) == "pdf";
    return carry_out(
        {.run = *run,
         .language = language,
         .paper = request.paper,
         .destination = {request.out, is_pdf ? print::Format::pdf : print::Format::pictures,
                         request.overwrites ? print::IfTaken::overwrite : print::IfTaken::refuse}},
        **fonts, **glyphs);
}

}  // namespace

int run_printing(const PrintRequest& request, const std::string& deck, const PrintFolders& folders,
                 Language language) {
    const auto stop = [&](const Error& error, int exit) {
        write_text(stderr, catalogue_of(language).say(error) + '\n');
        return exit;
    };
    if (request.pack.empty() && deck.empty()) return stop(error_of("error.print.no_subject"), 2);
    const std::string extension = fold_name(request.out.extension().string());
    if (request.out.empty() || extension == "png" || extension == "jpg" || extension == "jpeg")
        return stop(at_place(request.out.string(), error_of("error.print.extension")), 2);
    const Result<print::Printed> printed = print_as_asked(request, deck, folders, language);
    if (!printed) return stop(printed.error(), 1);
    write_output(fmt::format("{}: cards: {}{}\n", printed->path.string(), printed->cards,
                             printed->pages > 0 ? fmt::format("; pages: {}", printed->pages) : ""));
    return 0;
}

}  // namespace cardhall::app
