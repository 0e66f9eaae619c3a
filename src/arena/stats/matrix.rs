//! The little linear algebra that a fit needs.

/// A square matrix, by rows.
#[derive(Clone, Debug)]
pub(super) struct Matrix(pub Vec<Vec<f64>>);

impl Matrix {
    pub(super) fn diagonal(size: usize, entry: impl Fn(usize) -> f64) -> Self {
        Self(
            (0..size)
                .map(|row| (0..size).map(|column| if row == column { entry(row) } else { 0.0 }).collect())
                .collect(),
        )
    }

    pub(super) fn times(&self, vector: &[f64]) -> Vec<f64> {
        self.0.iter().map(|row| dot(row, vector)).collect()
    }

    /// By Gauss-Jordan elimination. The matrix must be positive definite, so no pivot is zero.
    pub(super) fn inverse(mut self) -> Self {
        for pivot in 0..self.0.len() {
            let scale = 1.0 / std::mem::replace(&mut self.0[pivot][pivot], 1.0);
            self.0[pivot].iter_mut().for_each(|entry| *entry *= scale);
            let pivot_row = self.0[pivot].clone();
            for (_, row) in self.0.iter_mut().enumerate().filter(|(index, _)| *index != pivot) {
                let factor = std::mem::take(&mut row[pivot]);
                row.iter_mut().zip(&pivot_row).for_each(|(entry, above)| *entry -= factor * above);
            }
        }
        self
    }
}

pub(super) fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
