#include "view/board/boardview.h"

#include "view/board/cellbutton.h"

#include <QKeyEvent>
#include <QPainter>

// 1. The board is nine buttons. A click on one calls play().
BoardView::BoardView(QWidget *parent)
    : QWidget(parent)
{
    for (const Cell cell : allCells) {
        auto *cellButton = new CellButton(this);
        cellButton->setObjectName(QStringLiteral("cell%1").arg(cell));
        // [this, cell] { ... } is a small function with no name, which remembers its own cell.
        connect(cellButton, &QPushButton::clicked, this, [this, cell] { play(cell); });
        m_buttons.at(cell - 1) = cellButton;
    }

    setAccessibleName(tr("Board"));
    m_keyboard.setUpFocus();
    connect(&m_animation, &BoardAnimation::frameChanged, this, &BoardView::updateButtons);
}

// 2. play() asks the model for the move. The model decides whether it is allowed, so a taken cell
// stays enabled. (A disabled button would lose the keyboard focus.)
void BoardView::play(Cell cell)
{
    const QString markBefore = button(cell)->text();
    if (m_options.acceptsMoves)
        m_model->play(cell); // as in any ordinary game
    else
        emit cellPicked(cell);
    m_keyboard.focusPlayedCell(cell, markBefore);
}

// 3. After every move the model emits changed, and that calls updateButtons().
void BoardView::setModel(GameModel *model)
{
    if (m_model)
        m_model->disconnect(this); // stop listening to the old model
    m_model = model;
    connect(model, &GameModel::changed, this, &BoardView::updateButtons);
    m_animation.setModel(model);
    updateButtons();
}

// 4. Each button is given its state, which includes its X or O, and paints that. stateOf() is in
// cellstate.cpp.
void BoardView::updateButtons()
{
    if (!m_model)
        return;
    for (const Cell cell : allCells) {
        CellState state = stateOf(cell, *m_model, m_options);
        state.fillProgress = m_animation.fillOf(cell);
        button(cell)->setState(cell, state);
        m_state.at(cell) = state;
    }
    updateHighlights();
}

// That is the whole path of a move. The rest of this file is drawing and layout.

// A highlighted line crosses the gaps between the buttons, so it needs the whole board repainted.
// Otherwise only the changed buttons are, which matters on a large screen.
void BoardView::updateHighlights()
{
    const std::vector<LineHighlight> highlights = highlightsOf(m_model->board(), m_options.overlay);
    if (!highlights.empty() || !m_state.highlights.empty())
        update();
    m_state.highlights = highlights;
}

void BoardView::setOptions(const BoardOptions &options)
{
    if (options == m_options)
        return;
    m_options = options;
    updateButtons();
}

void BoardView::setModelAndOptions(GameModel *model, const BoardOptions &options)
{
    if (model == m_model) {
        setOptions(options);
        return;
    }
    m_options = options;
    setModel(model);
}

QImage BoardView::picture() const
{
    QImage image(600, 600, QImage::Format_RGB32);
    image.fill(palette().window().color());
    QPainter painter(&image);
    paintBoard(painter, image.rect(), m_state, *this);
    return image;
}

// This paints the tiles. The buttons lie on top, and paint the marks.
void BoardView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintTiles(painter, BoardShape(rect()), m_state, palette());
}

void BoardView::keyPressEvent(QKeyEvent *event)
{
    event->setAccepted(m_keyboard.handleKey(*event));
}

// No QGridLayout: the board must stay square, and must not be mirrored for right-to-left text.
void BoardView::resizeEvent(QResizeEvent *)
{
    const BoardShape shape(rect());
    for (const Cell cell : allCells)
        button(cell)->setGeometry(shape.tile(cell).toRect());
}

void BoardView::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::LanguageChange) {
        setAccessibleName(tr("Board"));
        updateButtons();
    }
    QWidget::changeEvent(event);
}
