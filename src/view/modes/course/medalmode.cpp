#include "view/modes/course/medalmode.h"

#include "model/course/course.h"
#include "ui_medalpanel.h"
#include "view/modes/course/finaltestmode.h"
#include "view/modes/course/mapmode.h"
#include "view/style/painting.h"
#include "view/text/language.h"
#include "view/text/lessonwords.h"

#include <QFileDialog>
#include <QMimeData>
#include <QSaveFile>
#include <QStandardPaths>

MedalMode::MedalMode(const Context &context)
    : Mode(context)
    , m_ui(std::make_unique<Ui::MedalPanel>())
{
    const Course &course = model().course;
    m_earner = course.earnerOf(course.learner(), Lesson::FinalTest).value_or(Id());
    m_ui->setupUi(this);
    setHeading(m_ui->heading);
    setPage(m_ui->page);
    m_ui->howLabel->hide(); // it is for the card; in the window, the coach says it
    addButton(m_ui->cardButton, Icon::Copy);
    addButton(m_ui->saveButton, Icon::Save);
    addButton(m_ui->againButton, Icon::Again);
    setGoOnButton(m_ui->goOnButton);
    connect(m_ui->cardButton, &QPushButton::clicked, this, &Mode::wantsCopy);
    connect(m_ui->saveButton, &QPushButton::clicked, this, &MedalMode::askWhereToSave);
    connect(m_ui->againButton, &QPushButton::clicked, this, &MedalMode::takeTestAgain);
}

MedalMode::~MedalMode() = default;

QString MedalMode::earnersName() const
{
    const Roster &roster = model().roster;
    return PlayerWords::isolated(roster.nameOf(roster.personOf(m_earner)));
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
    card->setText(QStringList{title(), claim(), LadderView::inWords()}.join(u'\n'));
    return card;
}

void MedalMode::askWhereToSave()
{
    const QString folder = QStandardPaths::writableLocation(QStandardPaths::PicturesLocation);
    auto *dialog = new QFileDialog(window(), tr("Save the Card"), folder, tr("Pictures (*.png)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(QStringLiteral("png"));
    dialog->selectFile(tr("medal.png"));
    connect(dialog, &QFileDialog::fileSelected, this, &MedalMode::saveCard);
    dialog->open();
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
    column->setContentsMargins(40, 40, 40, 40);
    column->addWidget(form.heading, 1);
    column->addWidget(form.page, 15);
    paper.setFixedSize(1000, 1414); // the shape of an A4 sheet
    return paper.grab().toImage();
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
