#pragma once

#include "drills/trainer.h"
#include "setup/text.h"

namespace rightwell {

namespace keys {
inline constexpr OptionKey<std::string_view> pieces{"pieces"};
} // namespace keys

/// Deals the listed pieces, then lets the randomiser go on. The randomiser picks underneath all
/// the while, so listing the pieces that a game dealt anyway leaves that game as it was.
class PieceList : public Trainer {
public:
    static Options options() {
        return {{.key = keys::pieces,
                 .label = TRANSLATABLE("Rules", "Pieces"),
                 .read = read,
                 .expected = TRANSLATABLE(
                     "Rules", "%1 must be at most a million letters out of TJZOSLI, not \"%2\"")}};
    }
    explicit PieceList(const OptionValues& setup) : m_letters(setup.get(keys::pieces)) {}

    void deal(Piece& piece, const PieceSource& /*source*/) {
        if (m_dealt < m_letters.size())
            piece = pieceFromLetter(m_letters[m_dealt++]).value_or(piece);
    }
    bool operator==(const PieceList&) const = default;

private:
    static std::optional<std::string> read(std::string_view value) {
        std::string letters = text::uppered(value);
        if (letters.size() > 1'000'000 ||
            letters.find_first_not_of(pieceLetters) != std::string::npos)
            return std::nullopt;
        return letters;
    }

    std::string m_letters;
    std::size_t m_dealt = 0;
};

} // namespace rightwell
