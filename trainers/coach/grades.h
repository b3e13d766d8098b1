#pragma once

#include "coach/advisor.h"
#include "coach/reasons.h"
#include "coach/turns.h"

namespace rightwell::coach {

enum class Mark : std::uint8_t { Best, Good, Inaccuracy, Mistake, Blunder };
inline constexpr std::array<std::string_view, 5> markNames{"best", "good", "inaccuracy", "mistake",
                                                           "blunder"};

struct Grade {
    int piece = 0; ///< Its place in `Playback::pieces`.
    int lines = 0;
    bool afterTransition = false;
    nes::Position played;
    nes::Position better; ///< The same, if nothing was.
    int cleared = 0;
    std::int64_t loss = 0; ///< In expected points.
    double accuracy = 1;   ///< From 0 to 1.
    Mark mark = Mark::Best;
    Reason reason = Reason::Shape;
    /// The buttons show that the piece was on its way to a good place.
    bool misdrop = false;
    bool risksTopOut = false; ///< Which is most of the loss.
    bool operator==(const Grade&) const = default;
};

Grade gradeOf(const Turn& turn, Advisor& advisor);
std::vector<Grade> gradesOf(const std::vector<Turn>& turns, const Network& network, Hands hands);

/// The mean over the pieces on one side of the transition; none with too few of them.
std::optional<double> accuracyOf(const std::vector<Grade>& grades, bool afterTransition);

} // namespace rightwell::coach
