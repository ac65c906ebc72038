#pragma once

#include <QLabel>

// Words in large, bold letters, which shrink to fit the room. They stay plain text.
class TitleLabel : public QLabel
{
    Q_OBJECT
    Q_PROPERTY(double largestEms MEMBER m_largestEms WRITE setLargestEms)

public:
    explicit TitleLabel(QWidget *parent = nullptr);

    void setLargestEms(double count);
    // With no colour, it has that of ordinary text.
    void setTextColor(const QColor &color);
    // The letters in which it is painted.
    QFont fittedFont() const { return fontFor(size()); }
    QFont fontFor(QSize area) const;
    Qt::TextFlag wrappingFor(int width) const;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    double m_largestEms = 1.6;
    QColor m_color;
};
