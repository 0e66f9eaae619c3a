//! Pod racing: the referee, the lane model and the bots.
#![cfg(not(target_arch = "wasm32"))]

mod bots;
mod champion;
mod codingame;
mod demos;
mod driver;
mod lane_model;
mod methods;
mod recorded;
mod rules;
mod traces;
mod track_files;
mod transcripts;
mod trial;
mod tuning;
