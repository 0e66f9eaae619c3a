//! Keeping a few items of a stream whose length is not known in advance.

/// Items from even steps along a stream: all of a short one, and otherwise from half the capacity up to all of it.
#[derive(Clone, Debug)]
pub struct Sample<T> {
    /// Those kept, in order.
    pub items: Vec<T>,
    capacity: usize,
    offered: usize,
    /// One item in so many is kept. It is a power of two.
    stride: usize,
}

impl<T> Sample<T> {
    /// An empty sample. The capacity must be even.
    pub fn new(capacity: usize) -> Self {
        Self { items: Vec::new(), capacity, offered: 0, stride: 1 }
    }

    /// Offers the next item, which is only made if it is kept.
    #[inline]
    pub fn offer(&mut self, item: impl FnOnce() -> T) {
        if self.offered & (self.stride - 1) == 0 {
            if self.items.len() == self.capacity {
                self.items = std::mem::take(&mut self.items).into_iter().step_by(2).collect();
                self.stride *= 2;
            }
            self.items.push(item());
        }
        self.offered += 1;
    }
}
