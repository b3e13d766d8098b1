#pragma once

#include "board/game_screen.h"
#include "coaching/hint.h"
#include "modes/game_loop.h"

namespace rightwell {

class ConsoleScreen;
class ResultPanel;
struct Verdict;

/// Shows what a GameLoop is doing: the game, its result, or a qualifier's screens.
class PlayPage : public GameScreen {
    Q_OBJECT

public:
    explicit PlayPage(Services& services);

    GameLoop& loop() { return m_loop; }

signals:
    void left();
    void reviewWanted(const Replay& replay);

private:
    void gameBegan();
    void measureAgainst(const Setup& setup);
    QString captionOf(const Setup& setup) const;
    void ended();
    Verdict judgeMistake();
    void refresh();
    /// Adds to a match's signs what only the players at the machine need to know.
    void signMatch(MatchScene& scene, const Match::Status& board,
                   const std::optional<Notice>& hostsNotice) const;
    void refreshQualifier(const QualifierRun& run);
    std::optional<Notice> notice(const View& view) const;
    QString hint(Action action, const QString& meaning) const;
    QString retryHint() const;
    QString hints() const;

    Services& m_services;
    GameLoop m_loop;
    ResultPanel* m_result;
    ConsoleScreen* m_console;
    PaceTargets m_targets;
    std::optional<Hint> m_hint;
    /// After an attempt at a mistake: the board as it was, with the piece and the better place.
    std::optional<View> m_lesson;
    int m_gamesBegun = 0;
    QString m_caption;
    QString m_qualifierShown;
};

} // namespace rightwell
