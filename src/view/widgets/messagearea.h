#pragma once

#include "view/widgets/messages.h"

#include <QWidget>

class BubbleLabel;
class PanelButton;
class SpeakerView;

// One face and its speech bubble. The face is beside the bubble or, in a tall area, below it. When
// there is a lot of text, the font shrinks, and then the face makes room.
class MessageArea : public QWidget
{
    Q_OBJECT

public:
    explicit MessageArea(QWidget *parent = nullptr);

    const Result &result() const { return m_messages.result; }
    SpeakerView &speakerView() const { return *m_face; }
    // Where the star or the tick is painted.
    QRect prizeRect() const { return m_prize; }
    void setMessages(const Messages &messages, const QString &feedback,
                     const QStringList &warnings);
    bool fitsAtFullSize(QSize size) const;
    // At the smallest font size that is still easy to read.
    int minimumHeightFor(int width) const;

signals:
    void offerAccepted(); // the invitation to play the computer was clicked

protected:
    void paintEvent(QPaintEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    bool event(QEvent *event) override;

private:
    struct Arrangement
    {
        bool isStacked; // the face is below the bubble
        int face;       // its size in pixels, or 0 for none
        int pixels;     // of the font
    };

    void updateLabels();
    QList<BubbleLabel *> visibleLabels() const;
    bool hasBubble() const;
    QRect roomForBubble(const Arrangement &arrangement) const;
    QMargins padding(int face) const;
    QSize sizeOfLabels(int pixels, int maxWidth) const;
    bool fits(const Arrangement &arrangement) const;
    Arrangement chooseArrangement() const;
    void arrange();
    void placeFaceAndBubble(QSize bubble);
    void placeLabels(const QRect &area);
    void paintBubble(QPainter &painter) const;
    void paintPrize(QPainter &painter) const;

    Messages m_messages;
    QString m_feedback;
    QStringList m_warnings;

    SpeakerView *m_face;
    PanelButton *m_offerButton;
    BubbleLabel *m_resultLabel; // the labels, from top to bottom
    BubbleLabel *m_promptLabel;
    BubbleLabel *m_coachLabel;
    BubbleLabel *m_noticeLabel;
    BubbleLabel *m_feedbackLabel;
    BubbleLabel *m_warningLabel;
    Arrangement m_arrangement{};
    QRect m_bubble;
    QRect m_prize;
};
