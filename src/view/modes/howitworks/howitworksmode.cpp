#include "view/modes/howitworks/howitworksmode.h"

#include "model/notation/notation.h"
#include "ui_howitworkspanel.h"
#include "view/modes/howitworks/linebutton.h"
#include "view/text/gamewords.h"

#include <QMimeData>

namespace {

constexpr int lineCount = allLines.size();

Ending endingOf(Outcome outcome)
{
    if (outcome == Outcome::Open)
        return Ending::NextTurn;
    return outcome == Outcome::Draw ? Ending::Draw : Ending::Win;
}

} // namespace

HowItWorksMode::HowItWorksMode(const Context &context)
    : Mode(context)
    , m_ui(std::make_unique<Ui::HowItWorksPanel>())
{
    m_ui->setupUi(this);
    setHeading(m_ui->heading);
    setSheet(m_ui->sheet);
    makeLineButtons();
    setGame(m_history.game());
    listenToGame();
    connect(&context.settings, &Settings::changed, this, [this] { present(); });

    addUndoButton(m_ui->undoButton);
    addButton(m_ui->clearButton, Icon::Bin);
    addButton(m_ui->copyButton, Icon::Copy);
    setWayOn(m_ui->stepButton, Icon::Next);
    m_ui->exampleButton->setPicture(Icon::Play);
    m_ui->stepButton->setCountsEveryClick(true);
    connect(m_ui->stepButton, &QPushButton::clicked, this, &HowItWorksMode::step);
    connect(m_ui->clearButton, &QPushButton::clicked, this, &HowItWorksMode::takeBackEveryMove);
    connect(m_ui->exampleButton, &QPushButton::clicked, this, &HowItWorksMode::playExample);
    connect(m_ui->copyButton, &QPushButton::clicked, this, &Mode::wantsCopy);
}

HowItWorksMode::~HowItWorksMode() = default;

// Three to a row: the rows, the columns, and the diagonals.
void HowItWorksMode::makeLineButtons()
{
    for (int index = 0; index < lineCount; ++index) {
        auto *button = new LineButton(allLines.at(index), m_ui->sheetContents);
        button->setObjectName(QStringLiteral("line%1").arg(index + 1));
        m_ui->lineGrid->addWidget(button, index / 3, index % 3);
        m_ui->lineGrid->setColumnStretch(index % 3, 1);
        connect(button, &LineButton::pointedAt, this, [this, index] { pointAt(index); });
        connect(button, &LineButton::clicked, this, [this, index] { pointAt(index); });
        connect(button, &LineButton::left, this, [this, index] { stopPointingAt(index); });
        m_lineButtons << button;
    }
}

// Every move ends in just one of the first three signals, and that tells which way it went.
void HowItWorksMode::listenToGame()
{
    connect(&game(), &GameModel::refused, this, [this] { follow(Ending::Refused); });
    connect(&game(), &GameModel::turnChanged, this, [this] { follow(Ending::NextTurn); });
    connect(&game(), &GameModel::finished, this,
            [this](Outcome outcome) { follow(endingOf(outcome)); });
    connect(&game(), &GameModel::resumed, this, &HowItWorksMode::followUndoOrRedo);
}

void HowItWorksMode::follow(std::optional<Ending> ending)
{
    m_ending = ending;
    m_steppedLine.reset();
    m_pointedLine.reset();
    present(Narration::Coach);
}

void HowItWorksMode::followUndoOrRedo()
{
    if (game().moves().empty())
        follow(std::nullopt);
    else
        follow(endingOf(game().board().outcome()));
}

void HowItWorksMode::takeBackEveryMove()
{
    m_history.step(-game().board().moveCount());
}

void HowItWorksMode::playExample()
{
    blockSignals(true); // or a screen reader would be told of the eighth move first
    m_history.load({Position{Board(), {1, 2, 4, 3, 6, 5, 8, 9}}});
    blockSignals(false);
    game().play(7);
}

// As the loop does, it goes on to the last line even after it has found a complete one.
void HowItWorksMode::step()
{
    const int next = m_steppedLine ? *m_steppedLine + 1 : 0;
    m_pointedLine.reset();
    m_steppedLine.reset();
    if (next < lineCount) {
        m_steppedLine = next;
        m_ui->sheet->ensureWidgetVisible(m_lineButtons[next], 0, 0);
    }
    present(Narration::Coach);
}

void HowItWorksMode::pointAt(int index)
{
    m_pointedLine = index;
    present(m_lineButtons[index]->hasFocus() ? Narration::Coach : Narration::Nothing);
}

void HowItWorksMode::stopPointingAt(int index)
{
    if (m_pointedLine != index)
        return;
    m_pointedLine.reset();
    present();
}

FlowWords HowItWorksMode::flowWords() const
{
    return {game().board(), numberingOf(context().settings)};
}

Idea HowItWorksMode::explanation() const
{
    const std::optional<int> index = currentLine();
    if (!index && m_ending)
        return {flowWords().path(*m_ending), {}};
    if (!index)
        return {tr("Play for both X and O, and watch how the program judges each move. "
                   "Step checks the lines one at a time."),
                {}};

    const Line &line = allLines.at(*index);
    Idea idea{flowWords().line(line), {}};
    // Dots, since a stroke would look like a win.
    idea.sketch.dottedLines = {{line, game().board().at(line.front()).value_or(Mark::X)}};
    if (!m_pointedLine)
        idea.words = Words::paragraph({tr("Line %1 of 8.").arg(*index + 1), idea.words});
    return idea;
}

QString HowItWorksMode::listInWords() const
{
    const QString moves = flowWords().numbers(game().moves());
    const QString list = moves.isEmpty() ? tr("The list of moves is empty.")
                                         : tr("The list of moves: %1.").arg(moves);
    return Words::paragraph({list, flowWords().turn()});
}

Scene HowItWorksMode::plainScene(const CoachWords &) const
{
    Scene scene;
    scene.board = BoardMode::Numbered;
    scene.progress = title();
    scene.coach = explanation();
    scene.canUndo = m_history.canStep(-1);
    scene.canRedo = m_history.canStep(1);
    scene.hasCard = true;
    scene.isTask = true;
    scene.task = listInWords();
    if (!currentLine())
        scene.wayOn = listInWords();
    return scene;
}

QStringList HowItWorksMode::questionsInWords(Ending ending) const
{
    QStringList lines;
    for (int row = 0; row < FlowChart::pathTo(ending).questionsAsked; ++row) {
        const Ending wayOut = endingsOfQuestions.at(row);
        lines << QStringLiteral("%1 → %2").arg(FlowWords::question(wayOut),
                                               FlowWords::answer(wayOut, wayOut == ending));
    }
    return lines << flowWords().path(ending);
}

// All that is on show, as plain text for a report.
QMimeData *HowItWorksMode::card() const
{
    QStringList lines{title(), {}, Notation::write({game().board()}, Numbering::Reading)};
    lines << m_ui->movesTitle->text() << listInWords() << QString();
    lines << m_ui->questionsTitle->text();
    if (m_ending) {
        lines << questionsInWords(*m_ending);
    } else {
        for (const Ending ending : endingsOfQuestions)
            lines << FlowWords::question(ending);
    }
    lines << QString() << m_ui->linesTitle->text() << m_ui->ruleLabel->text();
    for (const Line &line : allLines)
        lines << flowWords().line(line);

    auto *card = new QMimeData;
    card->setText(lines.join(u'\n') + u'\n');
    return card;
}

void HowItWorksMode::retranslate()
{
    m_ui->retranslateUi(this);
}

void HowItWorksMode::updatePanel()
{
    const Board board = game().board();
    m_ui->moveSlots->setMoves(game().moves(), numberingOf(context().settings), board.isOver());
    m_ui->turnLabel->setText(flowWords().turn());
    if (m_steppedLine)
        m_ui->flowChart->setPath({.questionsAsked = 2}); // the second is about the lines
    else
        m_ui->flowChart->setPath(m_ending ? FlowChart::pathTo(*m_ending) : FlowChart::Path());
    for (int index = 0; index < lineCount; ++index)
        updateLineButton(index);
    m_ui->undoButton->offer(true, !game().moves().empty());
    m_ui->clearButton->offer(true, !game().moves().empty());
}

void HowItWorksMode::updateLineButton(int index)
{
    LineButton *button = m_lineButtons[index];
    const Line &line = button->line();
    LineButton::Look look{game().board(), numberingOf(context().settings)};
    look.isWaiting = m_steppedLine && index > *m_steppedLine;
    look.isLit = look.board.isComplete(line) && !look.isWaiting;
    look.isCurrent = index == currentLine();
    button->setLook(look);
    button->setSpokenName(GameWords::line(line));
}
