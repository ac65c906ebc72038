#include "view/screens/course/medalscreen.h"

#include "model/course/course.h"
#include "ui_medalscreen.h"
#include "view/screens/clipboard.h"
#include "view/screens/course/finaltestscreen.h"
#include "view/screens/course/lessonbutton.h"
#include "view/screens/feedback.h"
#include "view/screens/screenstack.h"
#include "view/text/language.h"
#include "view/text/lessontext.h"
#include "view/text/playertext.h"
#include "view/widgets/filedialogs.h"

#include <QAction>
#include <QDate>
#include <QDir>
#include <QMimeData>
#include <QSaveFile>

MedalScreen::MedalScreen(const Context &context)
    : PageScreen(context)
    , m_ui(std::make_unique<Ui::MedalScreen>())
{
    setUpForm(*m_ui);
    setBelongsToLearner();
    setContent(m_ui->page, Square);
    addRuleButtons();
    addMoreButton(
        {m_ui->actionCopyCertificate, m_ui->actionSaveCertificate, m_ui->actionTakeTestAgain});
    addPrimaryButton(m_ui->goOnButton, Icon::Play);
    m_ui->goOnButton->setPicture(Opponent::Perfect);
    setDefaultFocus(m_ui->goOnButton);
    connect(m_ui->goOnButton, &QPushButton::clicked, this, &MedalScreen::playRobot);
    connect(m_ui->actionCopyCertificate, &QAction::triggered, this,
            [this] { Clipboard::copy(this->context()); });
    connect(m_ui->actionSaveCertificate, &QAction::triggered, this, &MedalScreen::askWhereToSave);
    connect(m_ui->actionTakeTestAgain, &QAction::triggered, this, &MedalScreen::takeTestAgain);
}

MedalScreen::~MedalScreen() = default;

void MedalScreen::addRuleButtons()
{
    for (const Rung rung : allRungs) {
        auto *button = new LessonButton(m_ui->page);
        button->setObjectName(QStringLiteral("rule%1").arg(m_ruleButtons.size() + 1));
        connect(button, &QPushButton::clicked, this, [this, rung] {
            m_chosenRule = rung;
            refresh(Narration::Coach);
        });
        m_ui->ruleRow->addWidget(button);
        m_ruleButtons[rung] = button;
    }
}

void MedalScreen::playRobot()
{
    Match &match = model().match;
    context().screens.goBackToGame();
    match.choose(Opponent::Perfect, match.playAs());
    if (match.game().board().isOver())
        match.startNextGame();
}

QString MedalScreen::winnersName() const
{
    return PlayerText::bidiIsolated(model().seats.nameAt(Seat::Left));
}

// An older version did not save the date.
QString MedalScreen::footer() const
{
    const std::optional<Pass> medal =
        model().progressReader.passOf(model().course.learner(), Lesson::FinalTest);
    const QDate date = medal ? QDate::fromString(medal->date, Qt::ISODate) : QDate();
    if (!date.isValid())
        return window()->windowTitle();
    return QStringLiteral("%1 · %2").arg(window()->windowTitle(),
                                         QLocale().toString(date, QLocale::ShortFormat));
}

QString MedalScreen::title() const
{
    if (winnersName().isEmpty())
        return tr("You can't be beaten!");
    return tr("%1 can't be beaten!").arg(winnersName());
}

void MedalScreen::celebrateMedal()
{
    context().soundEffects.queue(Sound::Fanfare);
    celebrate(Result::Star);
    if (context().settings.isAnimated())
        m_ui->medalLabel->celebrate();
}

QString MedalScreen::claim()
{
    return tr("Play like that, and you will never lose.");
}

void MedalScreen::begin()
{
    // While it was covered, another window may have claimed a guest's medal.
    if (model().course.isPassed(Lesson::FinalTest))
        PageScreen::begin();
    else
        goBack();
}

void MedalScreen::takeTestAgain()
{
    model().course.takeFinalTestAgain();
    replaceWith(new FinalTestScreen(context()));
}

QMimeData *MedalScreen::copyData() const
{
    auto *mimeData = new QMimeData;
    mimeData->setImageData(certificate().toImage(*this));
    mimeData->setText(certificate().toText());
    return mimeData;
}

void MedalScreen::askWhereToSave()
{
    const QString name = model().seats.nameAt(Seat::Left);
    const QString fileName =
        name.isEmpty() ? tr("Medal") : tr("Medal for %1").arg(safeForAFileName(name));
    const FileRequest request{tr("Save My Medal"), tr("Pictures (*.png)"), QStringLiteral("png")};
    askForFileToWrite(this, context().settings, request, fileName,
                      [this](const QString &path) { saveCertificate(path); });
}

void MedalScreen::saveCertificate(const QString &path)
{
    const QString shown = QDir::toNativeSeparators(path);
    QSaveFile file(path);
    const bool isSaved = file.open(QIODevice::WriteOnly)
                         && certificate().toImage(*this).save(&file, "PNG") && file.flush()
                         && file.commit();
    if (isSaved) {
        context().feedback.show(
            [shown] { return tr("Your medal is ready to print: %1").arg(shown); });
    } else {
        context().feedback.refuse([shown, why = file.errorString()] {
            return tr("Your medal cannot be saved as %1: %2").arg(shown, why);
        });
    }
}

Certificate MedalScreen::certificate() const
{
    return {title(), claim(), footer()};
}

ScreenState MedalScreen::state() const
{
    ScreenState state;
    state.status = tr("You passed the final test!");
    state.actions.canCopy = true;
    if (m_chosenRule) {
        state.messages.coach.line = LessonText::numberedRule(*m_chosenRule);
    } else {
        state.messages.speaker.mood = Mood::Glad;
        state.messages.coach = {tr("You did it!"), tr("Click a rule to read it.")};
        state.speech.coach = claim() + u'\n' + LessonText::allRules();
    }
    return state;
}

void MedalScreen::updateWidgets()
{
    m_ui->heading->setText(title());
    m_ui->medalLabel->setText(withNoBreaksInWords(claim()));
    for (const auto &[rung, button] : m_ruleButtons)
        button->setState({.lesson = lessonFor(rung), .isChosen = rung == m_chosenRule});
}
