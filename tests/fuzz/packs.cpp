// A stranger's pack, from `LibraryStore::store` to a compiled pool and its rules text. The hash is
// worked out from the input, so it never stands in the way. An input that starts like JSON is put
// into a bundle first, so that its length can change without breaking the frame.

#include "engine/core/json_writer.hpp"
#include "engine/core/picture_file.hpp"
#include "engine/core/system.hpp"
#include "engine/games/duel/packs/bundle.hpp"
#include "engine/games/duel/store/library_store.hpp"
#include "engine/games/duel/text/rules_text.hpp"
#include "engine/text/languages.hpp"
#include "tests/fuzz/fuzzing.hpp"
#include "tests/support/languages.hpp"

namespace cardhall::test {
namespace {

/// Two folders that last for the run. There are no assets, which would be compiled every time.
struct PackBench {
    Path root =
        std::filesystem::temp_directory_path() / ("cardhall-fuzz-" + RandomKey::fresh().to_text());
    Path data = root / "data";
    std::shared_ptr<const duel::Library> own =
        std::make_shared<const duel::Library>(duel::Library{.pool = duel::compile_pool({}).pool});
};

void try_cards(duel::LibraryStore& store, const Hash256& hash) {
    const auto library = store.library({hash});
    require(library.has_value(), "a stored pack compiles");
    const duel::Pool& pool = *(*library)->pool;
    for (const duel::CardId card : pool.card_ids()) {
        const std::string& image = pool[card].art.image;
        require(image.empty() || image.find(hash.to_text()) != std::string::npos,
                "a picture is in its own pack");
        for (const ListedLanguage& one : languages())
            static_cast<void>(duel::rules_text(pool, catalogue_of(one.language), card));
    }
    const auto ruleset = store.ruleset({}, {.packs = {hash}});
    require(ruleset.has_value(), "a stored pack makes a ruleset");
    RandomStream random;
    static_cast<void>((*ruleset)->why_not_enter((*ruleset)->starter_entry(random)));
}

void try_bundle(std::string_view bytes) {
    static const PackBench bench;
    duel::LibraryStore store(bench.own, {bench.root / "assets", bench.data});
    const Hash256 hash = hash256_of(bytes);
    const Result<PackInfo> stored = store.store(hash, bytes);
    if (stored) {
        require(store.bundle(hash).value_or("") == bytes, "a stored pack comes back as it was");
        try_cards(store, hash);
        std::filesystem::remove_all(bench.data / "cache" / "packs" / hash.to_text());
        // Each of these fails unless the folder is empty.
        for (const Path& folder :
             {bench.data / "cache" / "packs", bench.data / "cache", bench.data, bench.root})
            std::filesystem::remove(folder);
    } else if (bytes.find(bench.root.filename().string()) == std::string_view::npos) {
        // An error may quote the pack, and the fuzzer learns this name from the comparison.
        require(in_english(stored.error()).find(bench.root.string()) == std::string::npos,
                "an error names no folder of this machine");
    }
    require(!std::filesystem::exists(bench.root), "nothing is written but the pack's entry");
}

/// Each shipped card with the tribes, and with the cards that it names.
void add_pack_seeds() {
    const duel::Pack core = duel::read_pack(assets_folder() / "packs" / "core");
    const auto pool = duel::compile_pool({&core, 1}).pool;
    const Json source = parse_json(pool->source).value();
    for (const duel::CardId card : pool->card_ids()) {
        std::string cards = (*pool)[card].source.text;
        for (const duel::CardId other : pool->card_ids()) {
            const std::string name = '"' + (*pool)[other].id.substr(core.id.size() + 1) + '"';
            if (other != card && (*pool)[card].source.text.find(name) != std::string::npos)
                cards.append(",").append((*pool)[other].source.text);
        }
        const bool has_tribe = cards.find("\"tribe\"") != std::string::npos;
        std::string seed = R"({"tribes":)";
        seed.append(has_tribe ? to_raw(*source.find("tribes")).text : "{}");
        add_seed(seed.append(R"(,"cards":[)").append(cards).append("]}"));
    }

    using namespace std::string_literals;
    const std::string png =
        "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\0\0\0\1\x08\0\0\0\0:~\x9bU"
        "\0\0\0\0IDAT5\xaf\x06\x1e\0\0\0\0IEND\xae\x42`\x82"s;
    const std::string jpeg = "\xff\xd8\xff\xc0\0\x08\x08\0\1\0\1\1\xff\xda\0\2\0\xff\xd9"s;
    for (const std::string& picture : {png, jpeg}) {
        require(read_picture_header(picture).has_value(), "the seeds' pictures are sound");
        add_seed(duel::write_bundle(
            {"marsh",
             {{"art/toad", picture},
              {"cards.json", R"({"id":"toad","name":"Toad","type":"creature","cost":1,)"
                             R"("attack":1,"health":1,"art":{"image":"art/toad"}})"}}}));
    }
}

}  // namespace
}  // namespace cardhall::test

// NOLINTBEGIN(readability-identifier-naming)
extern "C" int LLVMFuzzerInitialize(int*, char***) {
    cardhall::test::add_pack_seeds();
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view input = cardhall::test::as_text(data, size);
    if (input.starts_with('{') || input.starts_with('['))
        cardhall::test::try_bundle(
            cardhall::duel::write_bundle({"core", {{"cards.json", std::string(input)}}}));
    else
        cardhall::test::try_bundle(input);
    return 0;
}
// NOLINTEND(readability-identifier-naming)
