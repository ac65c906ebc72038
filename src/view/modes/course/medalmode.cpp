#include "view/modes/course/medalmode.h"

#include "model/course/course.h"
#include "ui_medalpanel.h"
#include "view/modes/course/finaltestmode.h"
#include "view/modes/course/mapmode.h"
#include "view/style/painting.h"
#include "view/text/language.h"
#include "view/text/lessonwords.h"
#include "view/widgets/filedialogs.h"

#include <QDate>
#include <QDir>
#include <QMimeData>
#include <QSaveFile>

MedalMode::MedalMode(const Context &context)
    : Mode(context)
    , m_ui(std::make_unique<Ui::MedalPanel>())
{
    m_ui->setupUi(this);
    setHeading(m_ui->heading);
    setPage(m_ui->page);
    m_ui->howLabel->hide(); // it is for the card; in the window, the coach says it
    addButton(m_ui->cardButton, Icon::Copy);
    addButton(m_ui->saveButton, Icon::Save);
    addButton(m_ui->againButton, Icon::Again);
    setGoOnButton(m_ui->goOnButton);
    connect(&model().seats, &Seats::changed, this, [this] { present(); }); // a guest may be named
    connect(m_ui->cardButton, &QPushButton::clicked, this, &Mode::wantsCopy);
    connect(m_ui->saveButton, &QPushButton::clicked, this, &MedalMode::askWhereToSave);
    connect(m_ui->againButton, &QPushButton::clicked, this, &MedalMode::takeTestAgain);
}

MedalMode::~MedalMode() = default;

QString MedalMode::earnersName() const
{
    return PlayerWords::isolated(model().seats.nameAt(Seat::Left));
}

// An older version did not note the date.
QString MedalMode::footer() const
{
    const std::optional<Pass> medal =
        model().notebook.passOf(model().course.learner(), Lesson::FinalTest);
    const QDate date = medal ? QDate::fromString(medal->date, Qt::ISODate) : QDate();
    if (!date.isValid())
        return window()->windowTitle();
    return QStringLiteral("%1 · %2").arg(window()->windowTitle(),
                                         QLocale().toString(date, QLocale::ShortFormat));
}

QString MedalMode::title() const
{
    if (earnersName().isEmpty())
        return tr("Congratulations!");
    return tr("Congratulations, %1!").arg(earnersName());
}

void MedalMode::celebrate()
{
    context().soundtrack.cue(Sound::Fanfare);
    emit celebrated(Result::AllStars);
    if (context().settings.isAnimated())
        m_ui->medalLabel->celebrate();
}

QString MedalMode::claim()
{
    return tr("Win, block and choose as you just did, and nobody can beat you.");
}

void MedalMode::begin()
{
    // While it was covered, another window may have claimed a guest's medal.
    if (model().course.isPassed(Lesson::FinalTest))
        Mode::begin();
    else
        emit wantsToGoBack();
}

void MedalMode::goOn()
{
    open(new MapMode(context(), MapMode::LearnToWin));
}

void MedalMode::takeTestAgain()
{
    model().course.takeFinalTestAgain();
    handOver(new FinalTestMode(context()));
}

QMimeData *MedalMode::card() const
{
    auto *card = new QMimeData;
    card->setImageData(pictureOfCard());
    card->setText(QStringList{title(), claim(), LadderView::inWords(), footer()}.join(u'\n'));
    return card;
}

void MedalMode::askWhereToSave()
{
    const QString name = model().seats.nameAt(Seat::Left);
    const QString fileName =
        name.isEmpty() ? tr("Medal") : tr("Medal for %1").arg(safeForAFileName(name));
    const FileRequest request{tr("Save the Card"), tr("Pictures (*.png)"), QStringLiteral("png")};
    askForFileToWrite(this, context().settings, request, fileName,
                      [this](const QString &path) { saveCard(path); });
}

void MedalMode::saveCard(const QString &path)
{
    const QString shown = QDir::toNativeSeparators(path);
    QSaveFile file(path);
    const bool isSaved = file.open(QIODevice::WriteOnly) && pictureOfCard().save(&file, "PNG")
                         && file.flush() && file.commit();
    if (isSaved) {
        emit replied([shown] { return tr("The card is ready to print: %1").arg(shown); });
    } else {
        emit refused([shown, why = file.errorString()] {
            return tr("The card cannot be saved as %1: %2").arg(shown, why);
        });
    }
}

// The same page, on white paper, whatever the size and the colours of the window.
QImage MedalMode::pictureOfCard() const
{
    QWidget paper;
    Ui::MedalPanel form{};
    form.setupUi(&paper);
    paper.setPalette(QPalette(Qt::black, Qt::white, Qt::white, Qt::black, Qt::black, Qt::black,
                              Qt::black, QColor(0xf0f0f0), Qt::white));
    paper.setFont(withSize(font(), 28));
    form.nameLabel->setText(earnersName());
    form.nameLabel->setVisible(!earnersName().isEmpty());
    form.medalLabel->setText(withWordsKeptWhole(claim()));
    form.howLabel->setText(withWordsKeptWhole(LessonWords::howToClimb()));
    for (QWidget *button : {form.cardButton, form.saveButton, form.againButton, form.goOnButton})
        button->hide();
    auto *column = new QVBoxLayout(&paper);
    column->setContentsMargins(70, 70, 70, 60);
    column->addWidget(form.heading, 1);
    column->addWidget(form.page, 15);
    auto *foot = new QLabel(tr("You passed the final test!") + u'\n' + footer());
    foot->setAlignment(Qt::AlignCenter);
    column->addWidget(foot);
    paper.setFixedSize(1050, 1485);

    // An A4 sheet is 210 by 297 millimetres.
    QImage card(2100, 2970, QImage::Format_RGB32);
    card.setDevicePixelRatio(2);
    paper.render(&card);
    card.setDevicePixelRatio(1);
    card.setDotsPerMeterX(10'000);
    card.setDotsPerMeterY(10'000);
    return card;
}

Scene MedalMode::plainScene(const CoachWords &) const
{
    Scene scene;
    scene.caption = tr("You passed the final test!");
    scene.coach.words = LessonWords::howToClimb();
    // The ear has the coach's words already, and gets what the page shows.
    scene.wayOn = LadderView::inWords().section(u'\n', 1) + u'\n' + claim();
    scene.hasCard = true;
    return scene;
}

void MedalMode::retranslate()
{
    m_ui->retranslateUi(this);
}

void MedalMode::updatePanel()
{
    m_ui->nameLabel->setText(earnersName());
    m_ui->nameLabel->setVisible(!earnersName().isEmpty());
    m_ui->nameLabel->setInk(Colors(palette()).x);
    m_ui->medalLabel->setText(withWordsKeptWhole(claim()));
}
