#include "view/screens/course/medalscreen.h"

#include "model/course/course.h"
#include "ui_medalscreen.h"
#include "view/screens/clipboard.h"
#include "view/screens/course/finaltestscreen.h"
#include "view/screens/course/lessonlistscreen.h"
#include "view/screens/feedback.h"
#include "view/style/painting.h"
#include "view/text/language.h"
#include "view/text/lessontext.h"
#include "view/text/playertext.h"
#include "view/widgets/filedialogs.h"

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
    m_ui->howLabel->hide(); // only for the certificate; on screen, the coach says it
    addButton(m_ui->cardButton, Icon::Copy);
    addButton(m_ui->saveButton, Icon::Save);
    addButton(m_ui->againButton, Icon::Again);
    addPrimaryButton(m_ui->goOnButton, Icon::Next);
    setDefaultFocus(m_ui->goOnButton);
    connect(m_ui->goOnButton, &QPushButton::clicked, this,
            [this, context] { open(new LessonListScreen(context, LessonListScreen::LearnToWin)); });
    connect(m_ui->cardButton, &QPushButton::clicked, this,
            [this] { Clipboard::copy(this->context()); });
    connect(m_ui->saveButton, &QPushButton::clicked, this, &MedalScreen::askWhereToSave);
    connect(m_ui->againButton, &QPushButton::clicked, this, &MedalScreen::takeTestAgain);
}

MedalScreen::~MedalScreen() = default;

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
        return tr("Congratulations!");
    return tr("Congratulations, %1!").arg(winnersName());
}

void MedalScreen::celebrateMedal()
{
    context().soundEffects.queue(Sound::Fanfare);
    celebrate(Result::AllStars);
    if (context().settings.isAnimated())
        m_ui->medalLabel->celebrate();
}

QString MedalScreen::claim()
{
    return tr("Win, block and choose as you just did, and nobody can beat you.");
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
    mimeData->setImageData(certificateImage());
    mimeData->setText(QStringList{title(), claim(), LadderView::toText(), footer()}.join(u'\n'));
    return mimeData;
}

void MedalScreen::askWhereToSave()
{
    const QString name = model().seats.nameAt(Seat::Left);
    const QString fileName =
        name.isEmpty() ? tr("Medal") : tr("Medal for %1").arg(safeForAFileName(name));
    const FileRequest request{tr("Save the Card"), tr("Pictures (*.png)"), QStringLiteral("png")};
    askForFileToWrite(this, context().settings, request, fileName,
                      [this](const QString &path) { saveCertificate(path); });
}

void MedalScreen::saveCertificate(const QString &path)
{
    const QString shown = QDir::toNativeSeparators(path);
    QSaveFile file(path);
    const bool isSaved = file.open(QIODevice::WriteOnly) && certificateImage().save(&file, "PNG")
                         && file.flush() && file.commit();
    if (isSaved) {
        context().feedback.show(
            [shown] { return tr("The card is ready to print: %1").arg(shown); });
    } else {
        context().feedback.refuse([shown, why = file.errorString()] {
            return tr("The card cannot be saved as %1: %2").arg(shown, why);
        });
    }
}

// The same page, on white paper, whatever the size and the colours of the window.
QImage MedalScreen::certificateImage() const
{
    QWidget paper;
    Ui::MedalScreen form{};
    form.setupUi(&paper);
    paper.setPalette(QPalette(Qt::black, Qt::white, Qt::white, Qt::black, Qt::black, Qt::black,
                              Qt::black, QColor(0xf0f0f0), Qt::white));
    paper.setFont(withSize(font(), 28));
    form.nameLabel->setText(winnersName());
    form.nameLabel->setVisible(!winnersName().isEmpty());
    form.medalLabel->setText(withNoBreaksInWords(claim()));
    form.howLabel->setText(withNoBreaksInWords(LessonText::howToUseRules()));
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
    QImage image(2100, 2970, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    paper.render(&image);
    image.setDevicePixelRatio(1);
    image.setDotsPerMeterX(10'000);
    image.setDotsPerMeterY(10'000);
    return image;
}

ScreenState MedalScreen::state() const
{
    ScreenState state;
    state.status = tr("You passed the final test!");
    state.messages.coach = LessonText::howToUseRules();
    // The coach's text is spoken already. This adds what the page shows.
    state.speech.instruction = LadderView::toText().section(u'\n', 1) + u'\n' + claim();
    state.actions.canCopy = true;
    return state;
}

void MedalScreen::updateWidgets()
{
    m_ui->nameLabel->setText(winnersName());
    m_ui->nameLabel->setVisible(!winnersName().isEmpty());
    m_ui->nameLabel->setTextColor(Colors(palette()).x);
    m_ui->medalLabel->setText(withNoBreaksInWords(claim()));
}
