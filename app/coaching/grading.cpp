#include "coaching/grading.h"

#include "files/recorded_games.h"

#include <QFile>

namespace rightwell {

const coach::Network& coachNetwork() {
    static const std::unique_ptr<coach::Network> network = [] {
        QFile file(":/coach.weights");
        auto read = coach::Network::from(
            file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "");
        if (!read)
            qFatal("resources/coach.weights does not fit the network");
        return read;
    }();
    return *network;
}

std::vector<coach::Turn> turnsOf(const GameFile& file) {
    return file.format == GameFile::Format::Ngf ? coach::turnsOf(recordingIn(file))
                                                : coach::turnsOf(replayFrom(file.bytes));
}

GradedGame graded(const GameRecord& record, coach::Hands own, const std::function<bool()>& stop) {
    const std::vector<coach::Turn> turns = turnsOf(record.file);
    GradedGame game{own, {}, {}};
    if (record.entry.source != Source::Played)
        game.hands = {coach::handsShownBy(turns).hertz, own.reaction, own.missRate};
    if (record.file.format == GameFile::Format::Replay)
        game.hands = coach::handsIn(replayFrom(record.file.bytes).setup, game.hands);
    coach::Advisor advisor(coachNetwork(), game.hands);
    for (const coach::Turn& turn : turns) {
        if (stop && stop())
            return {};
        game.grades.push_back(coach::gradeOf(turn, advisor));
    }
    game.summary = {true, coach::accuracyOf(game.grades, false),
                    coach::accuracyOf(game.grades, true), coach::reactionShownBy(turns)};
    return game;
}

} // namespace rightwell
