#include "board/share_picture.h"

#include "background/background.h"
#include "board/blocks.h"
#include "files/files.h"
#include "text/debrief_words.h"
#include "text/words.h"
#include "widgets/file_dialogs.h"
#include "widgets/sparkline.h"
#include "widgets/theme.h"

#include <QApplication>
#include <QBuffer>
#include <QClipboard>
#include <QDateTime>
#include <QMenu>

namespace rightwell {

SharePicture SharePicture::ofGame(const GameRecord& record, const Playback& playback,
                                  const GradedGame& graded, const Settings& settings) {
    const Figures& figures = record.figures;
    const Entry& entry = record.entry;
    SharePicture picture{Words::drill(entry) + QStringLiteral(" · ") + Words::dateOf(entry),
                         entry.drill->hasRounds()
                             ? Words::rounds(figures.roundsWon, figures.roundsLost)
                             : Words::number(figures.score)};
    picture.date = entry.startedAt;
    const coach::Debrief& debrief = graded.debrief;
    if (debrief.cause != Cause::None)
        picture.text = DebriefWords::headline(debrief);
    picture.figures = {{tr("Lines"), Words::number(figures.lines)},
                       {tr("Level"), Words::levels(figures.startLevel, figures.endLevel)}};
    if (figures.tetrisRate)
        picture.figures.append({tr("Tetris rate"), Words::percent(figures.tetrisRate)});
    if (figures.transition.score)
        picture.figures.append({tr("Transition"), Words::number(figures.transition.score)});
    // The last piece's board, since the curtain hides the one after it.
    const Snapshot shown =
        playback.at((debrief.turningPoint ? playback.pieces()[debrief.turningPoint->piece]
                                          : playback.pieces().back())
                        .frame);
    picture.board = {shown.view,
                     lookOf(settings, shown.view.rules, shown.region, shown.view.level)};
    picture.chartName = tr("Score by lines");
    picture.chart = {{double(figures.startLines), double(figures.startScore)}};
    for (const ClearMark& clear : playback.clears())
        picture.chart.push_back({double(clear.lines), double(clear.score)});
    return picture;
}

SharePicture SharePicture::ofSession(const Games& games, const Selection& selection) {
    const Summary summary = selection.summary(games);
    SharePicture picture{tr("Session") + QStringLiteral(" · ") +
                             Words::date(games.front()->startedAt),
                         tr("%Ln game(s)", nullptr, summary.games)};
    picture.date = games.front()->startedAt;
    std::int64_t played = 0;
    for (const LoggedGame* game : games) {
        played += game->duration;
        if (selection.comparable(*game) && !game->idle)
            picture.chart.push_back({double(picture.chart.size()), double(game->score)});
    }
    if (summary.best)
        picture.figures.append({tr("Best"), Words::number(summary.best)});
    if (summary.median)
        picture.figures.append({tr("Median"), Words::rounded(summary.median)});
    if (summary.maxouts > 0)
        picture.figures.append({tr("Maxouts"), Words::number(summary.maxouts)});
    if (summary.judged > 0)
        picture.figures.append(
            {tr("Survived"), tr("%1 of %2").arg(summary.survived).arg(summary.judged)});
    if (played > 0)
        picture.figures.append({tr("Time"), Words::duration(played)});
    picture.chartName = tr("Scores, game by game");
    picture.hasBars = true;
    return picture;
}

QImage SharePicture::image() const {
    // The size that chat programs show whole.
    QImage image(1200, board || chart.size() > 1 ? 630 : 410, QImage::Format_RGB32);
    image.fill(theme::background);
    QPainter painter(&image);
    QFont usual = QApplication::font();
    usual.setPixelSize(28);
    QRect rest = image.rect().adjusted(45, 45, -45, -45);
    if (board) {
        const QImage well = pictureOf(board->first, board->second, 27);
        painter.fillRect(QRect(rest.topLeft(), well.size()).adjusted(-2, -2, 2, 2), theme::line);
        painter.drawImage(rest.topLeft(), well);
        rest.setLeft(rest.left() + well.width() + 45);
    }
    const auto write = [&](const QFont& font, const QColor& colour, const QRect& box,
                           const QString& words) {
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(box, painter.fontMetrics().elidedText(words, Qt::ElideRight, box.width()));
        return painter.fontMetrics().height();
    };
    const QFont caps = theme::fontOf(theme::Type::Caps, usual);
    QFont huge = theme::fontOf(theme::Type::Title, usual);
    huge.setPixelSize(104);
    rest.setTop(rest.top() + write(caps, theme::dim, rest, lead));
    rest.setTop(rest.top() + write(huge, theme::accent, rest, title));
    if (!text.isEmpty())
        rest.setTop(rest.top() + write(usual, theme::text, rest, text));
    for (qsizetype i = 0; i < figures.size(); ++i) {
        const int step = rest.width() / int(std::max<qsizetype>(figures.size(), 4));
        const QRect box(rest.left() + int(i) * step, rest.top() + 24, step - 8, 100);
        const int line = write(caps, theme::dim, box, figures[i].label);
        write(theme::fontOf(theme::Type::Large, usual), theme::text, box.translated(0, line),
              figures[i].value);
    }
    rest.setTop(rest.top() + 124);
    if (chart.size() > 1) {
        theme::paintCard(painter, rest.adjusted(0, 0, 0, -40));
        const QRect inside = rest.adjusted(18, 14, -18, -56);
        const QRect plot = inside.adjusted(0, write(caps, theme::dim, inside, chartName) + 6, 0, 0);
        if (hasBars)
            paintBars(painter, plot, chart);
        else
            paintSparkline(painter, plot, chart);
    }
    painter.setFont(theme::fontOf(theme::Type::Strong, usual));
    painter.setPen(theme::dim);
    painter.drawText(rest.adjusted(0, 0, 0, 8), Qt::AlignRight | Qt::AlignBottom, "Rightwell");
    return image;
}

void addShareActions(QMenu& menu, QWidget& page, const std::function<SharePicture()>& picture,
                     const std::function<void(const QString&)>& say) {
    menu.addAction(SharePicture::tr("Copy as a picture"), &page, [picture, say] {
        QApplication::clipboard()->setImage(picture().image());
        say(SharePicture::tr("The picture was copied."));
    });
    menu.addAction(SharePicture::tr("Save as a picture…"), &page, [&page, picture, say] {
        const SharePicture shared = picture();
        const QString path = file_dialogs::fileToSave(
            &page, SharePicture::tr("Save the picture"),
            "rightwell-" + QDateTime::fromMSecsSinceEpoch(shared.date).toString("yyyy-MM-dd-HHmm") +
                ".png");
        if (path.isEmpty())
            return;
        QBuffer bytes;
        shared.image().save(&bytes, "PNG");
        try {
            writeFile(path, bytes.data());
            say(SharePicture::tr("The picture was saved as %1.").arg(path));
        } catch (const StorageError&) {
            say(messageOf(std::current_exception()));
        }
    });
}

} // namespace rightwell
