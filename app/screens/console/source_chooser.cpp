#include "screens/console/source_chooser.h"

#include "console/feed_source.h"
#include "console/past_games_fetch.h"
#include "console/video_source.h"
#include "files/video_files.h"
#include "menus/tile_grid.h"
#include "modes/drill_menu.h"
#include "setup/game_options.h"
#include "text/words.h"
#include "widgets/file_dialogs.h"
#include "widgets/key_button.h"
#include "widgets/theme.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QInputDialog>
#include <QKeyEvent>
#include <QVBoxLayout>

namespace rightwell {

SourceChooser::SourceChooser(SettingsStore& settings, History& history, ConsoleWatch& watch,
                             StreamFeed& stream, const Controls& controls)
    : m_settings(settings), m_history(history), m_watch(watch), m_stream(stream),
      m_grid(new TileGrid(tr("Where the picture comes from"))),
      m_rows(new OptionRows(/*chipsInALine=*/6)), m_help(theme::label({}, "hint")),
      m_start((new KeyButton(controls, {}, "primary"))->withKeys(Action::Start, Action::Start)) {
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(m_help, 4);
    bottom->addWidget(m_start, 1);
    QFrame* card = theme::card();
    auto* options = new QVBoxLayout(card);
    options->addWidget(m_rows);
    options->addLayout(bottom);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_grid, 1);
    layout->addWidget(card);
    m_rows->fitToRows();
    connect(m_rows, &OptionRows::helpChanged, m_help, &QLabel::setText);
    connect(m_grid, &TileGrid::chosen, this, &SourceChooser::choose);
    connect(m_grid, &TileGrid::startWanted, this, &SourceChooser::start);
    connect(m_start, &QPushButton::clicked, this, &SourceChooser::start);
    setFocusProxy(m_grid);
}

void SourceChooser::showEvent(QShowEvent* /*event*/) {
    m_rows->setFields(QList{qualifierField(), streamField()} + accountFields());
    listSources();
    findDevices();
}

void SourceChooser::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool isInOptions = m_rows->isAncestorOf(focusWidget());
    if (key == Qt::Key_Return || key == Qt::Key_Enter)
        start();
    else if (!isInOptions && (key == Qt::Key_Down || key == Qt::Key_Space))
        m_rows->enter();
    else if (isInOptions && (key == Qt::Key_Up || key == Qt::Key_Escape))
        m_grid->setFocus();
    else
        event->ignore();
}

void SourceChooser::findDevices() {
    m_search.start([](const LatestJob::Cancelled&) { return videoLibrary().devices(); },
                   [this](const std::vector<video::Device>& devices) {
                       if (std::exchange(m_devices, devices) != devices)
                           listSources();
                   },
                   logFailure);
}

void SourceChooser::listSources() {
    m_sources = sources();
    m_grid->clear();
    for (const Field& source : std::as_const(m_sources)) {
        const int place = int(m_grid->tiles().size());
        auto* tile = new MenuTile(m_settings.settings(), QString::number(place), source.label,
                                  source.help, MenuTile::Size::Large);
        tile->picture().setStart({{{keys::startLevel, 18 - 3 * (place % 6)}}, {}});
        tile->letGrow();
        m_grid->add(tile, 2);
    }
    choose(QStringLiteral("0"));
}

void SourceChooser::choose(const QString& place) {
    m_grid->mark(place);
    m_start->setText(m_sources[place.toInt()].text());
    m_help->setText(
        tr("If OBS is using your capture card, start its virtual camera and choose that."));
}

void SourceChooser::start() {
    m_sources.value(m_grid->marked()->id().toInt()).activate();
}

void SourceChooser::watchVideo(const QString& path) {
    if (!path.isEmpty())
        m_watch.watch(std::make_unique<VideoSource>(video::Request{path.toStdString()},
                                                    m_watch.sourceContext()),
                      QFileInfo(path).fileName());
}

QList<Field> SourceChooser::sources() {
    const QString watch = tr("Watch");
    const QString aboutCards =
        tr("A capture card, or OBS's virtual camera. There is nothing to calibrate.");
    QList<Field> fields;
    for (const video::Device& device : m_devices) {
        const QString name = QString::fromStdString(device.name);
        fields << commandField(name, aboutCards, watch, [this, device, name] {
            m_watch.watch(
                std::make_unique<VideoSource>(video::Request{device.id, /*isDevice=*/true},
                                              m_watch.sourceContext()),
                name);
        });
    }
    if (m_devices.empty())
        fields << commandField(
            tr("No capture card was found"),
            tr("Plug one in, or start OBS's virtual camera. There is nothing to calibrate."),
            tr("Look again"), [this] { findDevices(); });
    if constexpr (feeds::areBuilt) {
        fields
            << commandField(
                   "NestrisChamps",
                   tr("Follows what you capture at NestrisChamps, as your stream's layout does."),
                   watch,
                   [this] {
                       withAddress([this](const ViewAddress& address) {
                           m_watch.watch(feeds::viewer(address, m_watch.sourceContext()),
                                         "NestrisChamps");
                       });
                   })
            << commandField(tr("An emulator"),
                            tr("Takes games from NestrisChamps' emulator connector on this "
                               "computer. It needs no account."),
                            watch, [this] {
                                m_watch.watch(feeds::listener(m_settings.settings().emulatorPort,
                                                              m_watch.sourceContext()),
                                              tr("the emulator"));
                            });
    }
    return fields << commandField(
               tr("A video"),
               tr("Plays a video as if it were live. To add its games quickly, drop it on the "
                  "window."),
               watch, [this] {
                   watchVideo(file_dialogs::fileToOpen(
                       this, tr("Watch a video"),
                       tr("Videos (*.mkv *.mp4 *.mov *.flv *.avi *.ts *.webm);;All files (*)")));
               });
}

Field SourceChooser::qualifierField() {
    Field field{tr("Qualifier's clock"),
                tr("It starts with your next game. The length and the rules are those of "
                   "Practice's Qualifier."),
                [this] {
                    const auto& terms = m_watch.qualifier();
                    return terms ? tr("%n minute(s)", nullptr, terms->minutes) : tr("off");
                }};
    field.step = [this](int /*direction*/) {
        const QList<MenuDrill> drills = DrillMenu::all({});
        const Setup setup = std::ranges::find(drills, "qualifier", &MenuDrill::id)
                                ->setupFor(m_settings.settings(), m_history.contents());
        m_watch.setQualifier(m_watch.qualifier() ? std::nullopt
                                                 : std::optional(QualifierTerms::of(setup, 0)));
    };
    return field;
}

Field SourceChooser::streamField() {
    Field field{
        tr("Page for a stream"),
        tr("A transparent page for OBS's browser source, with your session, pace, drought and last "
           "verdict. Only this computer can open it."),
        [this] {
            return m_stream.page().address().isEmpty() ? tr("off") : m_stream.page().address();
        }};
    field.step = [this](int /*direction*/) {
        Settings& settings = m_settings.settings();
        settings.servesStreamPage = m_stream.page().address().isEmpty();
        m_stream.followSettings();
        if (!settings.servesStreamPage)
            return;
        const QString address = m_stream.page().address();
        if (!address.isEmpty())
            QGuiApplication::clipboard()->setText(address);
        emit said(address.isEmpty()
                      ? tr("Port %1 is in use by another program.").arg(settings.streamPort)
                      : tr("The address has been copied. Paste it into a browser source in OBS."));
    };
    return field;
}

QList<Field> SourceChooser::accountFields() {
    Field forget = commandField(tr("Your NestrisChamps address"),
                                tr("It is kept on this computer only, and is in no backup."),
                                tr("forget"), [this] {
                                    ViewAddress::forget(m_settings.path());
                                    m_rows->refresh();
                                    m_grid->setFocus();
                                });
    forget.visible = [this] { return ViewAddress::load(m_settings.path()).has_value(); };
    return {
        commandField(
            tr("Past games at NestrisChamps"),
            tr("Downloads the games in your list there that are not in your history yet."),
            tr("fetch"),
            [this] { withAddress([this](const ViewAddress& address) { fetchGames(address); }); }),
        forget};
}

void SourceChooser::withAddress(const std::function<void(const ViewAddress&)>& use) {
    if (const auto address = ViewAddress::load(m_settings.path())) {
        use(*address);
        return;
    }
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("NestrisChamps");
    dialog->setLabelText(tr(
        "Paste the address of your browser source.\nIt ends in /view/, a layout and your secret."));
    dialog->setTextEchoMode(QLineEdit::Password);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, use](const QString& text) {
        const auto address = ViewAddress::from(text);
        if (!address) {
            emit said(
                tr("That is not the address of a view. Copy it from the browser source in OBS, or "
                   "from the list of layouts at NestrisChamps."));
            return;
        }
        if (!address->keep(m_settings.path()))
            emit said(tr("The address could not be kept, so you will be asked for it again."));
        m_rows->refresh();
        use(*address);
    });
    dialog->open();
}

void SourceChooser::fetchGames(const ViewAddress& address) {
    m_history.transfers().start(
        tr("Fetching your games…"),
        [address, path = m_history.path(), known = m_history.snapshot(),
         region = m_settings.settings().region](const Progress& progress) {
            Database database(path);
            const ImportReport report =
                fetchPastGames(address, database, known->logbook, region, progress);
            return Transfers::Outcome{
                (QStringList{report.summary()} + report.refused.mid(0, 1)).join(' ')};
        });
}

} // namespace rightwell
