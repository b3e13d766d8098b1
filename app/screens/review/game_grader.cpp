#include "screens/review/game_grader.h"

#include "coaching/grading.h"
#include "games/identity.h"
#include "screens/review/caption.h"

namespace rightwell {

GameGrader::GameGrader(QObject* parent) : QObject(parent) {
    m_progress.setInterval(200);
    connect(&m_progress, &QTimer::timeout, this, &GameGrader::progressed);
    connect(this, &GameGrader::finished, &m_progress, &QTimer::stop);
}

void GameGrader::cancel() {
    m_grading.cancel();
    m_progress.stop();
    m_graded = {};
}

void GameGrader::setGame(const GameRecord& record, coach::Hands hands,
                         const std::shared_ptr<const Playback>& rival) {
    cancel();
    m_applies =
        record.entry.source != Source::Coach && (record.file.format == GameFile::Format::Ngf ||
                                                 isCoachable(replayFrom(record.file.bytes).setup));
    if (!m_applies)
        return;
    if (m_kept && m_kept->entry == record.entry && m_kept->hands == hands) {
        m_graded = m_kept->graded;
        return;
    }
    m_pieces = record.figures.pieces;
    m_piecesGraded = std::make_shared<std::atomic<int>>();
    m_progress.start();
    m_grading.start(
        [record, hands, rival, count = m_piecesGraded](const LatestJob::Cancelled& cancelled) {
            const auto countPiece = [&] {
                ++*count;
                return cancelled();
            };
            Graded all{rival ? gradedFor(record, {.hertz = {}, .rival = rival}, countPiece)
                             : graded(record, hands, countPiece, Cores::All),
                       turnsOf(record.file)};
            if (rival && all.game.hands.skill)
                setRival(all.turns, *rival, *all.game.hands.skill);
            return all;
        },
        [this, entry = record.entry, hands](const Graded& graded) {
            m_kept = Kept{entry, hands, m_graded = graded};
            m_applies = !graded.game.grades.empty();
            emit finished();
        },
        [this](const QString&) {
            m_applies = false;
            emit finished();
        });
}

double GameGrader::progress() const {
    return std::min(*m_piecesGraded / double(std::max(m_pieces, 1)), 1.0);
}

const coach::Grade* GameGrader::gradeOf(int piece) const {
    const std::vector<coach::Grade>& grades = game().grades;
    const auto grade = std::ranges::lower_bound(grades, piece, {}, &coach::Grade::piece);
    return grade != grades.end() && grade->piece == piece ? &*grade : nullptr;
}

std::optional<int> GameGrader::mistakeFrom(int piece, int direction) const {
    std::optional<int> found;
    for (const coach::Grade& grade : game().grades) {
        if ((direction > 0 ? grade.piece > piece && !found : grade.piece < piece) &&
            isMistakeOf(game(), grade))
            found = grade.piece;
    }
    return found;
}

} // namespace rightwell
