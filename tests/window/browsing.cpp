#include "window/browsing.h"

#include "screens/history/filter_bar.h"
#include "support/conformance_cases.h"

#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QFileInfo>
#include <QLineEdit>
#include <QTabBar>
#include <QTableView>
#include <QTest>

namespace rightwell::testing {
namespace {

[[noreturn]] void notOnScreen(const QString& what) {
    throw std::runtime_error("Not on the screen: " + what.toStdString());
}

} // namespace

GameRecord recordedGame(const QString& name, std::int64_t startedAt) {
    GameRecord record = recordOf(replayOfCase(name), startedAt);
    record.entry.dateApproximate = false;
    return record;
}

void Browsing::await(const std::function<bool()>& done, int line) {
    if (!QTest::qWaitFor(done, patience))
        throw std::runtime_error("The test waited in vain on line " + std::to_string(line));
    QCoreApplication::processEvents();
}

void Browsing::awaitGames(int count) {
    await([&] { return services().history.loaded() && std::ssize(logbook().games()) == count; });
}

void Browsing::store(const std::vector<GameRecord>& games) {
    services().history.writeAndReload([games](Database& database) {
        for (const GameRecord& game : games)
            database.add(game);
    });
    // Counting would not do, since a game that was just played may be on its way too.
    await([&] {
        return std::ranges::all_of(games, [this](const GameRecord& game) {
            return std::ranges::count(logbook().games(), game.entry.fingerprint,
                                      &Entry::fingerprint) > 0;
        });
    });
}

QImage Browsing::picture() {
    window().grab(); // they are asked for when they are first drawn
    sharedPool().waitForDone();
    for (int turn = 0; turn < 4; ++turn)
        QCoreApplication::processEvents();
    return window().grab().toImage();
}

void Browsing::browse(const QString& tab) {
    key(Qt::Key_F2);
    for (QTabBar* bar : window().findChildren<QTabBar*>()) {
        for (int i = 0; i < bar->count(); ++i) {
            if (bar->tabText(i) == tab)
                bar->setCurrentIndex(i);
        }
    }
    QCoreApplication::processEvents();
}

void Browsing::choose(const QString& box, const QString& item) {
    if (auto* filters = window().findChild<FilterBar*>(); filters->parentWidget()->isVisible())
        filters->show();
    auto* combo = shown<QComboBox>(box);
    if (!combo || combo->findText(item) < 0)
        notOnScreen(item);
    combo->setCurrentText(item);
    emit combo->activated(combo->currentIndex());
}

void Browsing::click(const QString& buttonText) {
    QAbstractButton* found = nullptr;
    // A dialog can wait for a file to be read.
    const auto isShown = [&] {
        for (QAbstractButton* button : window().findChildren<QAbstractButton*>()) {
            if (!found && button->isVisible() && button->text().remove('&') == buttonText)
                found = button;
        }
        return found != nullptr;
    };
    if (!QTest::qWaitFor(isShown, patience))
        notOnScreen(buttonText);
    found->click();
}

void Browsing::trigger(const QString& menuItem) {
    for (QAction* action : screens().currentWidget()->findChildren<QAction*>()) {
        if (action->text() == menuItem) {
            action->trigger();
            return;
        }
    }
    notOnScreen(menuItem);
}

void Browsing::trigger(const QString& menuItem, const QString& path) {
    QTimer::singleShot(0, &window(), [path] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        QVERIFY(dialog);
        dialog->findChild<QLineEdit*>("fileNameEdit")->setText(QFileInfo(path).absoluteFilePath());
        dialog->accept();
    });
    trigger(menuItem);
}

void Browsing::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    // No window manager gives the keys back when a dialog closes.
    window().activateWindow();
    await([this] { return QApplication::activeWindow() == &window(); });
    QTest::keyClick(window().focusWidget(), key, modifiers);
}

QStringList Browsing::column(const QString& table, int column) {
    const auto* view = shown<QTableView>(table);
    if (!view)
        notOnScreen(table);
    QStringList cells;
    for (int row = 0; row < view->model()->rowCount(); ++row)
        cells << view->model()->index(row, column).data().toString();
    return cells;
}

} // namespace rightwell::testing
