#include "shackle/ui/capitals.hpp"

#include <algorithm>
#include <array>

namespace shackle::ui {
namespace {

/// Small letters whose capitals come in the same order. Where `capital` is just before `first`, the two cases
/// take turns.
struct CaseRun {
  char32_t first;
  char32_t last;
  char32_t capital;  ///< Of `first`.
};

/// In order. Greek that is set in capitals drops its stress marks.
constexpr auto case_runs = std::to_array<CaseRun>(
    {{U'a', U'z', U'A'},   {U'ß', U'ß', U'ẞ'},   {U'à', U'ö', U'À'},   {U'ø', U'þ', U'Ø'},
     {U'ÿ', U'ÿ', U'Ÿ'},   {U'ā', U'į', U'Ā'},   {U'ı', U'ı', U'I'},   {U'ĳ', U'ķ', U'Ĳ'},
     {U'ĺ', U'ň', U'Ĺ'},   {U'ŋ', U'ŷ', U'Ŋ'},   {U'ź', U'ž', U'Ź'},   {U'ſ', U'ſ', U'S'},
     {U'ƀ', U'ƀ', U'Ƀ'},   {U'ƃ', U'ƅ', U'Ƃ'},   {U'ƈ', U'ƈ', U'Ƈ'},   {U'ƌ', U'ƌ', U'Ƌ'},
     {U'ƒ', U'ƒ', U'Ƒ'},   {U'ƕ', U'ƕ', U'Ƕ'},   {U'ƙ', U'ƙ', U'Ƙ'},   {U'ƚ', U'ƚ', U'Ƚ'},
     {U'ƞ', U'ƞ', U'Ƞ'},   {U'ơ', U'ƥ', U'Ơ'},   {U'ƨ', U'ƨ', U'Ƨ'},   {U'ƭ', U'ƭ', U'Ƭ'},
     {U'ư', U'ư', U'Ư'},   {U'ƴ', U'ƶ', U'Ƴ'},   {U'ƹ', U'ƹ', U'Ƹ'},   {U'ƽ', U'ƽ', U'Ƽ'},
     {U'ƿ', U'ƿ', U'Ƿ'},   {U'ǎ', U'ǜ', U'Ǎ'},   {U'ǝ', U'ǝ', U'Ǝ'},   {U'ǟ', U'ǯ', U'Ǟ'},
     {U'ǵ', U'ǵ', U'Ǵ'},   {U'ǹ', U'ȟ', U'Ǹ'},   {U'ȣ', U'ȳ', U'Ȣ'},   {U'ȼ', U'ȼ', U'Ȼ'},
     {U'ɂ', U'ɂ', U'Ɂ'},   {U'ɇ', U'ɏ', U'Ɇ'},   {U'ɓ', U'ɓ', U'Ɓ'},   {U'ɔ', U'ɔ', U'Ɔ'},
     {U'ɖ', U'ɗ', U'Ɖ'},   {U'ə', U'ə', U'Ə'},   {U'ɛ', U'ɛ', U'Ɛ'},   {U'ɠ', U'ɠ', U'Ɠ'},
     {U'ɣ', U'ɣ', U'Ɣ'},   {U'ɨ', U'ɨ', U'Ɨ'},   {U'ɩ', U'ɩ', U'Ɩ'},   {U'ɯ', U'ɯ', U'Ɯ'},
     {U'ɲ', U'ɲ', U'Ɲ'},   {U'ɵ', U'ɵ', U'Ɵ'},   {U'ʀ', U'ʀ', U'Ʀ'},   {U'ʃ', U'ʃ', U'Ʃ'},
     {U'ʈ', U'ʈ', U'Ʈ'},   {U'ʉ', U'ʉ', U'Ʉ'},   {U'ʊ', U'ʋ', U'Ʊ'},   {U'ʌ', U'ʌ', U'Ʌ'},
     {U'ʒ', U'ʒ', U'Ʒ'},   {U'ΐ', U'ΐ', U'Ϊ'},   {U'ά', U'ά', U'Α'},   {U'έ', U'έ', U'Ε'},
     {U'ή', U'ή', U'Η'},   {U'ί', U'ί', U'Ι'},   {U'ΰ', U'ΰ', U'Ϋ'},   {U'α', U'ρ', U'Α'},
     {U'ς', U'ς', U'Σ'},   {U'σ', U'ϋ', U'Σ'},   {U'ό', U'ό', U'Ο'},   {U'ύ', U'ύ', U'Υ'},
     {U'ώ', U'ώ', U'Ω'},   {U'а', U'я', U'А'},   {U'ѐ', U'џ', U'Ѐ'},   {U'ѡ', U'ҁ', U'Ѡ'},
     {U'ҋ', U'ҿ', U'Ҋ'},   {U'ӂ', U'ӎ', U'Ӂ'},   {U'ӏ', U'ӏ', U'Ӏ'},   {U'ӑ', U'ӿ', U'Ӑ'},
     {U'ḁ', U'ẕ', U'Ḁ'},   {U'ẛ', U'ẛ', U'Ṡ'},   {U'ạ', U'ỿ', U'Ạ'},   {U'ἀ', U'ἇ', U'Ἀ'},
     {U'ἐ', U'ἕ', U'Ἐ'},   {U'ἠ', U'ἧ', U'Ἠ'},   {U'ἰ', U'ἷ', U'Ἰ'},   {U'ὀ', U'ὅ', U'Ὀ'},
     {U'ὑ', U'ὑ', U'Ὑ'},   {U'ὓ', U'ὓ', U'Ὓ'},   {U'ὕ', U'ὕ', U'Ὕ'},   {U'ὗ', U'ὗ', U'Ὗ'},
     {U'ὠ', U'ὧ', U'Ὠ'},   {U'ὰ', 0x1F71, U'Ὰ'}, {U'ὲ', 0x1F75, U'Ὲ'}, {U'ὶ', 0x1F77, U'Ὶ'},
     {U'ὸ', 0x1F79, U'Ὸ'}, {U'ὺ', 0x1F7B, U'Ὺ'}, {U'ὼ', 0x1F7D, U'Ὼ'}});

}  // namespace

char32_t capital_of(char32_t character) {
  const auto run = std::ranges::lower_bound(case_runs, character, {}, &CaseRun::last);
  if (run == case_runs.end() || character < run->first) return character;
  const char32_t along = character - run->first;
  const bool is_capital_already = run->capital + 1 == run->first && along % 2 == 1;
  return is_capital_already ? character : run->capital + along;
}

}  // namespace shackle::ui
